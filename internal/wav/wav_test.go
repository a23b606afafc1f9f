package wav

import "testing"

func TestAFileStatesItsFormatAndSizes(t *testing.T) {
	got := Format{Rate: 8000, Channels: 1}.Encode([]int16{1, -2})
	const want = "RIFF\x28\x00\x00\x00WAVE" +
		"fmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00" +
		"data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if string(got) != want {
		t.Errorf("got %q", got)
	}
}
