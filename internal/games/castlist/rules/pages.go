package rules

// CardsPerPage is the most cards that one Discord message shows.
const CardsPerPage = 8

// Page is a run of one group's cards.
type Page struct {
	Group Group
	Cards []Card
}

// Pages gives each group its own pages, filled evenly: nine cards are 5 + 4. An empty group has one page.
func Pages(groups []Group) []Page {
	var pages []Page
	for _, group := range groups {
		cards := group.Cards
		count := max(1, (len(cards)+CardsPerPage-1)/CardsPerPage)
		for _, size := range evenSizes(len(cards), count) {
			pages = append(pages, Page{Group: group, Cards: cards[:size]})
			cards = cards[size:]
		}
	}
	return pages
}

// evenSizes splits total into parts that differ by at most one, largest first.
func evenSizes(total, parts int) []int {
	sizes := make([]int, parts)
	for i := range sizes {
		sizes[i] = (total + parts - 1 - i) / parts
	}
	return sizes
}
