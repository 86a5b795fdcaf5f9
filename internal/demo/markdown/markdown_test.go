package markdown_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/demo/markdown"
)

type reader struct{}

func (reader) Name(id string) string {
	return map[string]string{"1": "<Åsa>", "2": "role", "3": "room"}[id]
}

func (reader) Time(moment time.Time, style byte) string {
	return fmt.Sprintf("%d in %c", moment.Unix(), style)
}

func TestHTML(t *testing.T) {
	t.Parallel()
	const link = `<a target="_blank" rel="noopener noreferrer" href=`
	for source, want := range map[string]string{
		"one\ntwo\n\nthree":        "<p>one<br>two<br><br>three</p>",
		"# A\n### B\n-# c\n#d":     `<p class="md-h1">A</p><p class="md-h3">B</p><p class="md-small">c</p><p>#d</p>`,
		"**a** *b* __c__ ~~d~~":    "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s></p>",
		"***a***":                  "<p><strong><em>a</em></strong></p>",
		"*a **b** c*":              "<p><em>a <strong>b</strong> c</em></p>",
		"snake_case_name _a_":      "<p>snake_case_name <em>a</em></p>",
		"2 * 3 * 4, **open":        "<p>2 * 3 * 4, **open</p>",
		"||a||":                    `<p><span class="md-spoiler" tabindex="0">a</span></p>`,
		`**a\*\*** \<@1> \d`:       `<p><strong>a**</strong> &lt;@1&gt; \d</p>`,
		"\\# a\n\\- b\n1\\. c":     "<p># a<br>- b<br>1. c</p>",
		"`**a**` ``b`c``":          "<p><code>**a**</code> <code>b`c</code></p>",
		"```go\n# a\n<b>\n```\nc":  "<p><code class=\"md-block\"># a\n&lt;b&gt;</code>c</p>",
		"- a\n  - b\n- c\n3. d":    `<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul><ol start="3"><li>d</li></ol>`,
		"> a\n> - b\nc":            "<blockquote><p>a</p><ul><li>b</li></ul></blockquote><p>c</p>",
		">>> a\n> b":               "<blockquote><p>a<br>&gt; b</p></blockquote>",
		"<@1>":                     `<p><span class="md-mention">@&lt;Åsa&gt;</span></p>`,
		"<@&2><#3>":                `<p><span class="md-mention">@role</span><span class="md-mention">#room</span></p>`,
		"</wof assign:4> <:axe:5>": `<p><span class="md-mention">/wof assign</span> :axe:</p>`,
		"<t:60:R> <t:60>":          `<p><span class="md-time">60 in R</span> <span class="md-time">60 in f</span></p>`,
		"[**a**](https://x.test)":  "<p>" + link + `"https://x.test"><strong>a</strong></a></p>`,
		"See http://x.test/a_b_c.": "<p>See " + link + `"http://x.test/a_b_c">http://x.test/a_b_c</a>.</p>`,
		`[a](http://x.test/"b)`:    "<p>" + link + `"http://x.test/&#34;b">a</a></p>`,
		"[a](javascript:alert(1))": "<p>[a](javascript:alert(1))</p>",
		"<script>a</script>":       "<p>&lt;script&gt;a&lt;/script&gt;</p>",
	} {
		if got := markdown.HTML(source, reader{}); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

// Whatever the text, the result is well formed and has only the renderer's own elements and attributes.
func FuzzHTML(f *testing.F) {
	for _, seed := range []string{"**a _b** c_", "<img src=x onerror=a>", "> ```\n<b>", `[a](http://x"onclick="b)`, "  - a\n1. b\n    - c"} {
		f.Add(seed)
	}
	ours := strings.Fields("p ul ol li blockquote strong em u s span code a class start tabindex target rel href")
	f.Fuzz(func(t *testing.T, source string) {
		if strings.ContainsFunc(source, func(r rune) bool { return (r < ' ' && r != '\n') || r > 0xd7ff }) {
			t.Skip("XML cannot hold this text")
		}
		rendered := markdown.HTML(source, reader{})
		decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(rendered, "<br>", "")))
		for {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				t.Fatalf("%s: %v", rendered, err)
			}
			if element, ok := token.(xml.StartElement); ok {
				for _, part := range append(element.Attr, xml.Attr{Name: element.Name}) {
					if !slices.Contains(ours, part.Name.Local) {
						t.Fatalf("%s has %s", rendered, part.Name.Local)
					}
				}
			}
		}
	})
}
