package rules

import "unicode/utf8"

// MailList is a title with the names that follow it.
type MailList struct {
	Title string
	Names []string
}

// Mails deals lists into in-game mails of at most limit characters, a list to a line. A list stays
// whole if one mail can hold it, and otherwise goes on under its title again. No name is cut.
func Mails(lists []MailList, limit int) []string {
	var mails []string
	for _, list := range lists {
		var lines []string
		for _, name := range list.Names {
			if !extend(lines, ", "+name, limit) {
				lines = append(lines, list.Title+": "+name)
			}
		}
		for _, line := range lines {
			if !extend(mails, "\n"+line, limit) {
				mails = append(mails, line)
			}
		}
	}
	return mails
}

// extend adds to the last text if that keeps it within the limit, and reports whether it did.
func extend(texts []string, more string, limit int) bool {
	last := len(texts) - 1
	if last < 0 || utf8.RuneCountInString(texts[last]+more) > limit {
		return false
	}
	texts[last] += more
	return true
}
