package picafija

import (
	"cmp"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// A variant is a pb.Variant with no field left at 0, so that two can be compared.
type variant struct {
	length     uint32
	digitCount uint32
	repeats    bool
}

var classic = variant{length: 4, digitCount: 10}

func variantOf(message *pb.Variant) variant {
	return variant{
		length:     cmp.Or(message.GetLength(), classic.length),
		digitCount: cmp.Or(message.GetDigitCount(), classic.digitCount),
		repeats:    message.GetRepeats(),
	}
}

// places gives the digits that each place of a code may hold. Ten begin at 0, and fewer at 1.
func (v variant) places() [][]byte {
	digits := "0123456789"
	if v.digitCount < 10 {
		digits = digits[1 : 1+v.digitCount]
	}
	places := make([][]byte, v.length)
	for place := range places {
		places[place] = []byte(digits)
	}
	return places
}
