package sheet

import (
	"bytes"
	"sync"

	"github.com/xuri/excelize/v2"

	"muster/internal/platform/refusal"
)

const (
	zipSignature = "PK\x03\x04"
	// cellBytes is the memory that even a blank cell takes.
	cellBytes     = 16
	maxWorksheets = 20
)

// oneAtATime keeps a burst of uploads from holding an unpacked workbook each.
var oneAtATime sync.Mutex

// readWorkbook returns the worksheets that are not hidden. A number is its full value, however it is displayed.
func readWorkbook(data []byte) ([]Table, error) {
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	if err := checkUnpacked(data); err != nil {
		return nil, err
	}
	// With both limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return nil, errUnreadable
	}
	defer book.Close()
	names := book.GetSheetList()
	switch {
	case len(names) == 0:
		return nil, errUnreadable
	case len(names) > maxWorksheets:
		return nil, refusal.New(refusal.Invalid, "sheet.too_many_sheets", "Limit", maxWorksheets)
	}
	var tables []Table
	room := maxUnpackedBytes
	for _, name := range names {
		if visible, err := book.GetSheetVisible(name); err != nil || !visible {
			continue
		}
		table, err := readWorksheet(book, name, &room)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// readWorksheet takes the size of its cells out of room. The blanks before a far column count, since they are filled in.
func readWorksheet(book *excelize.File, name string, room *int) (Table, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return Table{}, errUnreadable
	}
	defer rows.Close()
	table := Table{Name: name}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return Table{}, errUnreadable
		}
		for _, cell := range cells {
			*room -= cellBytes + len(cell)
		}
		if *room < 0 {
			return Table{}, errUnpacksTooLarge
		}
		if err := table.add(number, cells); err != nil {
			return Table{}, err
		}
	}
	if rows.Error() != nil {
		return Table{}, errUnreadable
	}
	return table, nil
}
