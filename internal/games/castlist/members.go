package castlist

import (
	"slices"
	"strings"

	"muster/internal/games/castlist/rules"
	"muster/internal/platform/directory"
)

// maxFound is the most people that a search by name returns.
const maxFound = 20

// searchMembers lists the first few people, by name, whose name contains the text. A blank text finds nobody.
func searchMembers(members []directory.Member, text string) (found []rules.Person) {
	for _, member := range members {
		if text != "" && !member.Bot && strings.Contains(strings.ToLower(member.Name), strings.ToLower(text)) {
			found = append(found, personOf(member))
		}
	}
	slices.SortFunc(found, rules.ByName)
	return found[:min(len(found), maxFound)]
}

func findHuman(members []directory.Member, userID string) (directory.Member, bool) {
	if i := slices.IndexFunc(members, func(m directory.Member) bool { return m.ID == userID && !m.Bot }); i >= 0 {
		return members[i], true
	}
	return directory.Member{}, false
}

func personOf(member directory.Member) rules.Person {
	return rules.Person{UserID: member.ID, Name: member.Name, Avatar: member.AvatarURL}
}
