package watch

// StartComparing is how Windows and macOS watch.
var StartComparing = startComparing
