package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"slices"

	"golang.org/x/net/html/charset"

	"muster/internal/platform/refusal"
)

// A small xlsx file can stand for a great deal, so its contents have limits of their own.
const (
	maxUnpackedBytes = 16 << 20
	// maxMarkup counts tags and attributes, each of which takes far more memory than its few bytes.
	maxMarkup = 600_000
	// maxRepeatedBytes bounds the copies made of shared texts, were every cell to name the longest.
	maxRepeatedBytes = 128 << 20
)

var errUnpacksTooLarge = refusal.New(refusal.Invalid, "sheet.unpacks_too_large", "Megabytes", maxUnpackedBytes>>20)

// checkUnpacked refuses a workbook that would take too much memory to open.
func checkUnpacked(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errUnreadable
	}
	room, markup, shared := uint64(maxUnpackedBytes), 0, sharing{}
	for _, file := range archive.File {
		// The stated size can be trusted, because archive/zip reads no further.
		if file.UncompressedSize64 > room {
			return errUnpacksTooLarge
		}
		room -= file.UncompressedSize64
		part, err := unpack(file)
		if err != nil {
			return errUnreadable
		}
		if markup += bytes.Count(part, []byte("<")) + bytes.Count(part, []byte("=")); markup > maxMarkup {
			return errUnpacksTooLarge
		}
		shared.measure(part)
	}
	if shared.cells*shared.longest > maxRepeatedBytes {
		return errUnpacksTooLarge
	}
	return nil
}

func unpack(file *zip.File) ([]byte, error) {
	part, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer part.Close()
	return io.ReadAll(part)
}

// sharing counts the cells that name a shared text, and the bytes of the longest such text.
type sharing struct{ cells, longest int64 }

// measure reads as far as the part is XML, which is as far as excelize would.
func (s *sharing) measure(part []byte) {
	decoder := xml.NewDecoder(bytes.NewReader(part))
	decoder.CharsetReader = charset.NewReaderLabel
	namesShared := func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" }
	var open []int64
	for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
		switch tag := token.(type) {
		case xml.StartElement:
			if tag.Name.Local == "si" {
				open = append(open, decoder.InputOffset())
			} else if slices.ContainsFunc(tag.Attr, namesShared) {
				s.cells++
			}
		case xml.EndElement:
			if last := len(open) - 1; tag.Name.Local == "si" && last >= 0 {
				s.longest, open = max(s.longest, decoder.InputOffset()-open[last]), open[:last]
			}
		}
	}
}
