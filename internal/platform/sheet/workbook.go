package sheet

import (
	"archive/zip"
	"bytes"

	"github.com/xuri/excelize/v2"

	"muster/internal/platform/refusal"
)

const (
	zipSignature = "PK\x03\x04"
	// A small xlsx file can unpack into a great deal, so its contents have limits of their own.
	maxUnpackedBytes = 16 << 20
	maxWorksheets    = 20
)

// readWorkbook returns the worksheets that are not hidden. A number is its full value, however it is displayed.
func readWorkbook(data []byte) ([]Table, error) {
	if err := checkUnpackedSize(data); err != nil {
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
	for _, name := range names {
		if visible, err := book.GetSheetVisible(name); err != nil || !visible {
			continue
		}
		table, err := readWorksheet(book, name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// checkUnpackedSize can trust the sizes that the archive states, because archive/zip reads no further.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errUnreadable
	}
	room := uint64(maxUnpackedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return refusal.New(refusal.Invalid, "sheet.unpacks_too_large", "Megabytes", maxUnpackedBytes>>20)
		}
		room -= file.UncompressedSize64
	}
	return nil
}

func readWorksheet(book *excelize.File, name string) (Table, error) {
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
		if err := table.add(number, cells); err != nil {
			return Table{}, err
		}
	}
	if rows.Error() != nil {
		return Table{}, errUnreadable
	}
	return table, nil
}
