package picafija

import "time"

// ParseServerURL lets the tests see where a client would connect.
var ParseServerURL = parseServerURL

// WithPatience shortens the waits for a silent stream and for the answer to a ping.
func WithPatience(wait time.Duration) Option {
	return func(c *Client) { c.longestSilence, c.pingTimeout = wait, wait }
}
