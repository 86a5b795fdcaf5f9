package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"muster/internal/platform/i18n"
	"muster/internal/platform/sheet"
)

// Field is what a column holds.
type Field string

// The fields. Only the name is required.
const (
	Name    Field = "name"
	Power   Field = "power"
	Rank    Field = "rank"
	GameID  Field = "game_id"
	Discord Field = "discord"
	Slot    Field = "slot"
)

// Fields lists them in the order of an export.
var Fields = []Field{Name, Power, Rank, GameID, Discord, Slot}

// Label is what the field is called.
func (f Field) Label() i18n.Text { return i18n.M("frontiers.roster.field." + string(f)) }

// Heading is what an export calls the field. It is never translated, so that every export reads back.
func (f Field) Heading() string { return headings[f][0] }

// headings are compared without regard to case, spaces, punctuation or anything in brackets.
var headings = map[Field][]string{
	Name: {
		"Name", "names", "player", "players", "player name", "IGN", "in-game name", "game name", "nickname", "nick", "username",
		"member", "members", "member name", "lord", "lord name", "castle", "castle name", "character", "character name",
		"Spieler", "Spielername", "Mitglied", "nombre", "jugador", "miembro", "nom", "joueur", "pseudo", "nome",
		"имя", "ник", "никнейм", "игрок", "имя игрока", "名字", "名称", "姓名", "昵称", "玩家", "玩家名称", "成员", "الاسم", "اسم", "اللاعب", "اسم اللاعب",
	},
	Power: {
		"Power", "might", "strength", "total power", "battle power", "combat power", "player power", "BP", "CP", "pwr",
		"Macht", "Stärke", "Kampfkraft", "poder", "fuerza", "puissance", "сила", "мощь", "战力", "战斗力", "实力", "القوة", "قوة",
	},
	Rank: {"Rank", "alliance rank", "role", "Rang", "rango", "ранг", "звание", "阶级", "职位", "联盟等级", "الرتبة", "رتبة"},
	GameID: {
		"Game ID", "ID", "player ID", "lord ID", "castle ID", "user ID", "account ID", "in-game ID", "UID",
		"Spieler-ID", "Spiel-ID", "ID de jugador", "ID del juego", "ID игрока", "игровой ID", "游戏ID", "玩家ID", "المعرف",
	},
	Discord: {
		"Discord", "Discord name", "Discord ID", "Discord user", "Discord username", "Discord user ID", "Discord nickname",
		"Discord display name", "Discord tag", "Discord handle", "Discord account", "дискорд", "ديسكورد",
	},
	Slot: {
		"Preferred slot", "slot", "time slot", "attack slot", "attack time", "preferred time",
		"Zeitfenster", "Wunschslot", "franja", "horario", "turno", "turno preferido", "слот", "时段", "常用时段", "الفترة",
	},
}

var (
	fieldByHeading = indexHeadings()
	bracketed      = regexp.MustCompile(`[(\[]([^)\]]*)[)\]]`)
)

func indexHeadings() map[string]Field {
	index := map[string]Field{}
	for field, names := range headings {
		for _, name := range names {
			index[fold(name)] = field
		}
	}
	return index
}

// fold keeps only the letters and digits, in lower case.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}

// fieldOf returns what a heading stands for, or nothing. "Name (Discord)" is not the player's name.
func fieldOf(heading string) Field {
	field := fieldByHeading[fold(bracketed.ReplaceAllString(heading, ""))]
	if field != "" && strings.Contains(fold(heading), "discord") {
		return Discord
	}
	return field
}

// maxHeaderRow is how many rows with something in them are searched for the header.
const maxHeaderRow = 20

// layout is a table, parted at its header.
type layout struct {
	table  sheet.Table
	header sheet.Row
	body   []sheet.Row
	// columns has, for each field, the index of every column that is headed as it.
	columns map[Field][]int
}

// findHeader takes the first row that names the most fields, among them the name. A title may stand above it.
func findHeader(table sheet.Table) (best layout, found bool) {
	for i, row := range table.Rows[:min(len(table.Rows), maxHeaderRow)] {
		candidate := layout{table: table, header: row, body: table.Rows[i+1:], columns: map[Field][]int{}}
		for column, heading := range row.Cells {
			if field := fieldOf(heading); field != "" {
				candidate.columns[field] = append(candidate.columns[field], column)
			}
		}
		if candidate.columns[Name] != nil && len(candidate.columns) > len(best.columns) {
			best, found = candidate, true
		}
	}
	return best, found
}

// repeatsHeader finds the header again further down, where two lists were joined.
// With a single column it could as well be a player's name.
func (l layout) repeatsHeader(row sheet.Row) bool {
	return len(row.Cells) > 1 && slices.EqualFunc(row.Cells, l.header.Cells, strings.EqualFold)
}
