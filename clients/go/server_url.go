package picafija

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// usualServer is where a server listens when it is given no flags.
const usualServer = "http://127.0.0.1:50051"

var errServerURL = errors.New("picafija: the server's URL must be HOST:PORT, http://HOST:PORT or https://HOST:PORT")

// usualPorts has the port of each scheme that a client takes.
var usualPorts = map[string]string{"http": "80", "https": "443"}

// parseServerURL reads a server's URL as a person might give it. The scheme is "http" or "https",
// and the address is HOST:PORT.
func parseServerURL(text string) (scheme, address string, err error) {
	text = cmp.Or(strings.TrimSpace(text), usualServer)
	hasScheme := strings.Contains(text, "://")
	if !hasScheme {
		text = "http://" + text
	}
	server, err := url.Parse(text)
	if err != nil || server.Hostname() == "" || usualPorts[server.Scheme] == "" {
		return "", "", errServerURL
	}
	address = server.Host
	if hasScheme && server.Port() == "" {
		address += ":" + usualPorts[server.Scheme]
	}
	if _, port, err := net.SplitHostPort(address); err != nil || !isPort(port) {
		return "", "", errServerURL
	}
	return server.Scheme, address, nil
}

func isPort(text string) bool {
	number, err := strconv.ParseUint(text, 10, 16)
	return err == nil && number > 0
}
