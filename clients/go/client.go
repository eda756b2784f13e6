// Package picafija is a client for Pica y Fija. It adds tokens, safe retries and streams that
// resume to the generated code in package picafijav1.
package picafija

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Client is one player, and is safe for concurrent use. It has every call of GameService. One that
// is safe to repeat keeps trying for a minute, or until its context is done. It fails at once if the
// server advises a longer wait than that. CreateRoom and FindMatch get a random RequestId if they
// have none, which makes them safe to repeat.
type Client struct {
	pb.GameServiceClient
	// Platform takes the platform's key as the token. Its Results stream does not resume.
	Platform pb.PlatformServiceClient

	token   string
	options []grpc.DialOption
	conn    *grpc.ClientConn
}

// An Option changes how [NewClient] connects.
type Option func(*Client)

// WithToken says who is playing: a guest's earlier token, a seat token or a JWT. With the empty
// token the client is a spectator.
func WithToken(token string) Option {
	return func(c *Client) { c.token = strings.TrimSpace(token) }
}

// WithDialOptions adds to gRPC's options, to trust a private certificate authority for example.
func WithDialOptions(options ...grpc.DialOption) Option {
	return func(c *Client) { c.options = append(c.options, options...) }
}

// NewClient makes a client of the server at an http or https URL, by default as a new guest. It
// connects on the first call.
func NewClient(serverURL string, options ...Option) (*Client, error) {
	server, err := url.Parse(strings.TrimSpace(serverURL))
	if err != nil || server.Host == "" || server.Scheme != "http" && server.Scheme != "https" {
		return nil, fmt.Errorf("picafija: %q is not a URL like http://127.0.0.1:50051", serverURL)
	}
	address, security := server.Host, credentials.NewTLS(nil)
	if server.Scheme == "http" {
		security = insecure.NewCredentials()
		if server.Port() == "" {
			address += ":80" // gRPC's default is 443.
		}
	}
	reconnect := backoff.DefaultConfig
	reconnect.BaseDelay, reconnect.MaxDelay = firstPause, longestPause

	c := &Client{token: rand.Text() + rand.Text()}
	c.options = []grpc.DialOption{
		grpc.WithTransportCredentials(security),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnect, MinConnectTimeout: callTimeout}),
		// Without pings, a silent stream would be opened again on the same dead connection.
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: longestSilence, Timeout: callTimeout}),
		grpc.WithChainUnaryInterceptor(c.retry),
		grpc.WithChainStreamInterceptor(c.authorizeStream),
	}
	for _, apply := range options {
		apply(c)
	}
	if strings.ContainsFunc(c.token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("picafija: a token has only visible ASCII characters")
	}
	if c.conn, err = grpc.NewClient(address, c.options...); err != nil {
		return nil, err
	}
	c.GameServiceClient = pb.NewGameServiceClient(c.conn)
	c.Platform = pb.NewPlatformServiceClient(c.conn)
	return c, nil
}

// Token is who this player is. Keep it, privately, to return to the same seats with [WithToken].
func (c *Client) Token() string { return c.token }

// Close ends the client's calls and streams.
func (c *Client) Close() error { return c.conn.Close() }

func (c *Client) authorize(ctx context.Context) context.Context {
	if c.token == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.token)
}

func (c *Client) authorizeStream(
	ctx context.Context, stream *grpc.StreamDesc, conn *grpc.ClientConn, method string,
	open grpc.Streamer, options ...grpc.CallOption,
) (grpc.ClientStream, error) {
	return open(c.authorize(ctx), stream, conn, method, options...)
}
