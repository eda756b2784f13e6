// Package picafija is a client for Pica y Fija. It adds tokens, safe retries and streams that
// resume to the generated code in package picafijav1.
package picafija

import (
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Client is one player, and is safe for concurrent use. It has every call of GameService,
// PlayerService, PuzzleService and TournamentService. One that is safe to repeat keeps trying for a
// minute, or until its context is done. It fails at once if the server advises a longer wait than
// that. CreateRoom, FindMatch and CreateTournament get a random RequestId if they have none, which
// makes them safe to repeat.
type Client struct {
	pb.GameServiceClient
	pb.PlayerServiceClient
	pb.PuzzleServiceClient
	pb.TournamentServiceClient
	// Platform is for a client whose token is the platform's key. Its calls are retried. Its own
	// Results is the plain stream, and [Client.Results] is the one that resumes.
	Platform pb.PlatformServiceClient
	// Admin is for a client whose token is the platform's key. Its calls are retried.
	Admin pb.AdminServiceClient

	token   atomic.Value // A string.
	options []grpc.DialOption
	conn    *grpc.ClientConn
	// longestSilence is how long a stream or a connection may be quiet before it is doubted.
	longestSilence time.Duration
	// pingTimeout is how long a doubted connection has to answer a ping.
	pingTimeout time.Duration
}

// An Option changes how [NewClient] connects.
type Option func(*Client)

// WithToken says who is calling: a guest's earlier token, a seat token, a JWT or a platform's key.
// With the empty token the client is a spectator, until a call mints it a token.
func WithToken(token string) Option {
	return func(c *Client) { c.token.Store(token) }
}

// WithDialOptions adds to gRPC's options, to trust a private certificate authority for example.
func WithDialOptions(options ...grpc.DialOption) Option {
	return func(c *Client) { c.options = append(c.options, options...) }
}

// NewClient makes a client of the server at HOST:PORT, or at an http or https URL. The empty URL
// means http://127.0.0.1:50051. By default the client is a new guest. It connects on the first call.
func NewClient(serverURL string, options ...Option) (*Client, error) {
	scheme, address, err := parseServerURL(serverURL)
	if err != nil {
		return nil, err
	}
	c := &Client{longestSilence: longestSilence, pingTimeout: callTimeout}
	c.token.Store(randomToken())
	for _, apply := range options {
		apply(c)
	}
	// An option cannot fail, so its token is checked here.
	if err := c.SetToken(c.Token()); err != nil {
		return nil, err
	}
	// The caller's options come last, so that they win.
	if c.conn, err = grpc.NewClient(address, append(c.ownDialOptions(scheme), c.options...)...); err != nil {
		return nil, err
	}
	c.GameServiceClient = pb.NewGameServiceClient(c.conn)
	c.PlayerServiceClient = pb.NewPlayerServiceClient(c.conn)
	c.PuzzleServiceClient = pb.NewPuzzleServiceClient(c.conn)
	c.TournamentServiceClient = pb.NewTournamentServiceClient(c.conn)
	c.Platform = pb.NewPlatformServiceClient(c.conn)
	c.Admin = pb.NewAdminServiceClient(c.conn)
	return c, nil
}

// Close ends the client's calls and streams.
func (c *Client) Close() error { return c.conn.Close() }

func (c *Client) ownDialOptions(scheme string) []grpc.DialOption {
	security := credentials.NewTLS(nil)
	if scheme == "http" {
		security = insecure.NewCredentials()
	}
	reconnect := backoff.DefaultConfig
	reconnect.BaseDelay, reconnect.MaxDelay = firstPause, longestPause
	return []grpc.DialOption{
		grpc.WithTransportCredentials(security),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnect, MinConnectTimeout: callTimeout}),
		// Without pings, a silent stream would be opened again on the same dead connection.
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: c.longestSilence, Timeout: c.pingTimeout}),
		grpc.WithChainUnaryInterceptor(c.retry),
		grpc.WithChainStreamInterceptor(c.authorizeStream),
	}
}
