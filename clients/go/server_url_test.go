package picafija_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"picafija.example/picafija"
)

func TestAServersURLMeansWhatItDoesToEveryClient(t *testing.T) {
	table := string(must(os.ReadFile("../server-urls.txt")))
	rows := regexp.MustCompile(`(?m)^(".*") +(\S+)$`).FindAllStringSubmatch(table, -1)
	equal(t, len(rows), strings.Count(table, "\n\""))
	for _, row := range rows {
		scheme, address, err := picafija.ParseServerURL(must(strconv.Unquote(row[1])))
		meaning := scheme + "://" + address
		if err != nil && strings.Contains(err.Error(), "URL must be") {
			meaning = "refused"
		}
		if meaning != row[2] {
			t.Errorf("%s means %s, and not %s", row[1], meaning, row[2])
		}
	}
}

func TestAURLWithNoSchemeNeedsAPort(t *testing.T) {
	_, err := picafija.NewClient("localhost")
	equal(t, err != nil, true)
}
