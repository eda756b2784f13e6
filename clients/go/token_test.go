package picafija_test

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"google.golang.org/grpc"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

// leeway is how long the server still takes a JWT after its "exp".
const leeway = 30 * time.Second

var (
	signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	encode     = base64.RawURLEncoding.EncodeToString
)

// jwt signs a token that the server takes for about this long.
func jwt(subject string, life time.Duration) string {
	expiry := time.Now().Add(life - leeway).Unix()
	claims := fmt.Appendf(nil, `{"iss": "id", "aud": "game", "sub": %q, "exp": %d}`, subject, expiry)
	signed := encode([]byte(`{"alg": "EdDSA", "kid": "only"}`)) + "." + encode(claims)
	return signed + "." + encode(ed25519.Sign(signingKey, []byte(signed)))
}

// startServerOfAccounts starts a server that takes those JWTs, and no guests.
func startServerOfAccounts(t *testing.T) *server {
	public := encode(signingKey.Public().(ed25519.PublicKey))
	keys := fmt.Appendf(nil, `{"keys": [{"kty": "OKP", "crv": "Ed25519", "kid": "only", "x": %q}]}`, public)
	path := filepath.Join(t.TempDir(), "jwks.json")
	equal(t, os.WriteFile(path, keys, 0o600), nil)
	return startServer(t, "--jwks", path, "--jwt-issuer=id", "--jwt-audience=game", "--no-guests")
}

// anasMatch is a match between two accounts, in which ana has just been given her first turn.
type anasMatch struct {
	ana, beto *picafija.Client
	code      string
	nextTurn  func() (*pb.Room, error)
}

// startMatchAndLetTheJWTExpire opens ana's turns with a short-lived JWT, and waits until the server
// refuses it.
func startMatchAndLetTheJWTExpire(t *testing.T, server *server, anasOptions ...grpc.DialOption) anasMatch {
	ana := connect(t, server.url, picafija.WithToken(jwt("ana", time.Hour)), picafija.WithDialOptions(anasOptions...))
	beto := connect(t, server.url, picafija.WithToken(jwt("beto", time.Hour)))
	match := anasMatch{ana: ana, beto: beto, code: startMatchBetween(t, ana, beto)}
	// On a slow machine a JWT may expire before it is used, so each one lives longer than the last.
	for life := time.Second; ; life *= 2 {
		equal(t, ana.SetToken(jwt("ana", life)), nil)
		match.nextTurn = pull(t, ana.Turns(t.Context(), match.code))
		if room, err := match.nextTurn(); picafija.Reason(err) != "TOKEN_EXPIRED" {
			equal(t, must(room, err).Turn.Number, 1)
			break
		}
	}
	for range time.Tick(50 * time.Millisecond) {
		if _, err := ana.GetRoom(t.Context(), &pb.GetRoomRequest{RoomCode: match.code}); err != nil {
			equal(t, picafija.Reason(err), "TOKEN_EXPIRED")
			break
		}
	}
	return match
}

// playFirstTurns has both players miss.
func (m anasMatch) playFirstTurns(t *testing.T) {
	must(m.ana.Guess(t.Context(), &pb.GuessRequest{RoomCode: m.code, Guess: "9012", Turn: 1}))
	must(m.beto.Guess(t.Context(), &pb.GuessRequest{RoomCode: m.code, Guess: "9012", Turn: 1}))
}

func TestAMatchGoesOnWithARenewedJWT(t *testing.T) {
	t.Parallel()
	match := startMatchAndLetTheJWTExpire(t, startServerOfAccounts(t))
	_, err := match.ana.Guess(t.Context(), &pb.GuessRequest{RoomCode: match.code, Guess: "5678", Turn: 1})
	equal(t, picafija.Reason(err), "TOKEN_EXPIRED")

	equal(t, match.ana.SetToken(jwt("ana", time.Hour)), nil)
	match.playFirstTurns(t)
	equal(t, must(match.nextTurn()).Turn.Number, 2)
}

func TestAStreamReconnectsWithAJWTThatIsRenewedDuringTheOutage(t *testing.T) {
	t.Parallel()
	server := startServerOfAccounts(t)
	var afterAFailedOpen func()
	watch := func(ctx context.Context, stream *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
		opened, err := open(ctx, stream, conn, method, options...)
		if action := afterAFailedOpen; err != nil && action != nil {
			afterAFailedOpen = nil
			action()
		}
		return opened, err
	}
	match := startMatchAndLetTheJWTExpire(t, server, grpc.WithChainStreamInterceptor(watch))

	server.kill()
	afterAFailedOpen = func() {
		equal(t, match.ana.SetToken(jwt("ana", time.Hour)), nil)
		server.start()
		match.playFirstTurns(t)
	}
	equal(t, must(match.nextTurn()).Turn.Number, 2)
}

func TestTurnsStartAgainAfterALateRenewal(t *testing.T) {
	t.Parallel()
	server := startServerOfAccounts(t)
	match := startMatchAndLetTheJWTExpire(t, server)
	server.kill()
	server.start()
	_, err := match.nextTurn()
	equal(t, picafija.Reason(err), "TOKEN_EXPIRED")

	equal(t, match.ana.SetToken(jwt("ana", time.Hour)), nil)
	room := must(pull(t, match.ana.Turns(t.Context(), match.code))())
	equal(t, room.Turn.Number, 1)
	equal(t, room.YourSecret, "1234")
}

func TestARetryCarriesTheRenewedJWT(t *testing.T) {
	var client *picafija.Client
	tries := 0
	renewAndLoseTheFirst := func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, send grpc.UnaryInvoker, _ ...grpc.CallOption) error {
		if tries++; tries == 1 {
			equal(t, client.SetToken(jwt("ana", time.Hour)), nil)
			return errLost
		}
		return send(ctx, method, request, reply, conn)
	}
	client = connect(t, startServerOfAccounts(t).url,
		picafija.WithToken(jwt("ana", -time.Hour)),
		picafija.WithDialOptions(grpc.WithChainUnaryInterceptor(renewAndLoseTheFirst)))
	equal(t, must(client.CreateRoom(t.Context(), &pb.CreateRoomRequest{})).Room.Players[0].Id, "ana")
}

func TestATokenIsTrimmedAndChecked(t *testing.T) {
	_, url := serveScript(t)
	client := connect(t, url, picafija.WithToken(" first\n"))
	equal(t, client.Token(), "first")
	equal(t, client.SetToken(" second\n"), nil)
	equal(t, client.SetToken("two\nlines") != nil, true)
	equal(t, client.Token(), "second")
	_, err := picafija.NewClient(url, picafija.WithToken("two\nlines"))
	equal(t, err != nil, true)
}
