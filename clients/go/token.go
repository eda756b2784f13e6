package picafija

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Token is who this player is. Keep it, privately, to return to the same seats with [WithToken].
func (c *Client) Token() string {
	token, _ := c.token.Load().(string)
	return token
}

// SetToken replaces the token, as when a JWT is renewed. Every later try carries the new one, even
// that of a call or a stream that has already begun. If the token has a character that no token can
// have, SetToken returns an error and keeps the old one.
func (c *Client) SetToken(token string) error {
	token = strings.TrimSpace(token)
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("picafija: a token has only visible ASCII characters")
	}
	c.token.Store(token)
	return nil
}

// randomToken is a new guest's token.
func randomToken() string {
	return rand.Text() + rand.Text()
}

// keepMintedToken takes the token that the server mints for a caller who has none. Without it, the
// player could not return to the seat or the profile that the call made.
func (c *Client) keepMintedToken(reply any) {
	switch reply.(type) {
	case *pb.CreateRoomResponse, *pb.JoinRoomResponse, *pb.FindMatchResponse, *pb.UpdateProfileResponse:
		c.token.CompareAndSwap("", reply.(interface{ GetToken() string }).GetToken())
	}
}

// authorize adds the current token to the headers of one try.
func (c *Client) authorize(ctx context.Context) context.Context {
	token := c.Token()
	if token == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
}

// authorizeStream intercepts every stream.
func (c *Client) authorizeStream(
	ctx context.Context, stream *grpc.StreamDesc, conn *grpc.ClientConn, method string,
	open grpc.Streamer, options ...grpc.CallOption,
) (grpc.ClientStream, error) {
	return open(c.authorize(ctx), stream, conn, method, options...)
}
