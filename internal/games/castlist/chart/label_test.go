package chart

import "testing"

func TestLabelFitsItsRoom(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Åsa":              "Åsa",
		"abcdefgh":         "abcdefgh",
		"abcdefghijk":      "abcdef…",
		"WWWWWWWW":         "WWW…",
		"東京都千代田区":          "東京都…",
		"bell\a\uffffless": "bellless",
	} {
		if got := label(text, 50, 10); got != want {
			t.Errorf("label(%q) = %q, want %q", text, got, want)
		}
	}
}
