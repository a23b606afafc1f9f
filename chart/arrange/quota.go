package arrange

// quota decides how many keys a level gets, and which. The thinner sees to it that they can be played.
type quota interface {
	// offer returns the weights of the keys that a row may have, which never rise. They are valid until the next call.
	offer(row int32) []int16
	// wants reports whether a level has room for another key.
	wants(t *thinner, c candidate, l limits) bool
	// count notes that a row has gained a key, or with -1 that it has lost it again.
	count(row int32, key uint8, change int)
}

// shareQuota is the quota of a single part: a share of its rows, and all its downbeats.
// A row is one key here, and becomes a chord later.
type shareQuota struct {
	rows   []row
	kept   int
	weight [1]int16
}

func (q *shareQuota) offer(i int32) []int16 {
	const downbeatFirst = 10_000 // more than any row weighs
	q.weight[0] = q.rows[i].weight
	if q.rows[q.rows[i].first].downbeat {
		q.weight[0] += downbeatFirst
	}
	return q.weight[:]
}

func (q *shareQuota) wants(t *thinner, c candidate, l limits) bool {
	return 100*q.kept < len(q.rows)*l.share || q.rows[c.row].downbeat || t.stranded(c.row)
}

func (q *shareQuota) count(_ int32, _ uint8, change int) { q.kept += change }
