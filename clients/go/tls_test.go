package picafija_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

// An authority signs certificates.
type authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
}

func newAuthority(name string) authority {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	own := &x509.Certificate{
		Subject:               pkix.Name{CommonName: name},
		NotAfter:              time.Now().Add(time.Hour),
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
	signed := must(x509.CreateCertificate(rand.Reader, own, own, key.Public(), key))
	return authority{must(x509.ParseCertificate(signed)), key}
}

// startServer starts a server whose certificate, for 127.0.0.1, this authority has signed.
func (a authority) startServer(t *testing.T) *server {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	wanted := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	write := func(kind string, data []byte) (path string) {
		path = filepath.Join(t.TempDir(), "file.pem")
		equal(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600), nil)
		return path
	}
	signed := must(x509.CreateCertificate(rand.Reader, wanted, a.certificate, key.Public(), a.key))
	return startServer(t,
		"--tls-cert", write("CERTIFICATE", signed),
		"--tls-key", write("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key))))
}

func (a authority) pool() *x509.CertPool {
	pool := x509.NewCertPool()
	pool.AddCert(a.certificate)
	return pool
}

func TestTLSWithATrustedAuthority(t *testing.T) {
	authority := newAuthority("ours")
	url, authorities := authority.startServer(t).url, authority.pool()

	trust := grpc.WithTransportCredentials(credentials.NewTLS(&tls.Config{RootCAs: authorities}))
	client, err := picafija.NewClient(url, picafija.WithDialOptions(trust))

	defer must(client, err).Close()
	code := startMatch(t, client)
	equal(t, must(pull(t, client.Turns(t.Context(), code))()).Turn.Number, 1)
}

func TestTLSRefusesAnAuthorityThatIsNotTrusted(t *testing.T) {
	url := newAuthority("ours").startServer(t).url
	another := credentials.NewTLS(&tls.Config{RootCAs: newAuthority("another").pool()})
	for trusted, options := range map[string][]grpc.DialOption{
		"the system's authorities": nil,
		"another authority":        {grpc.WithTransportCredentials(another)},
	} {
		ctx, giveUp := context.WithCancel(t.Context())
		var firstTry error
		tryOnce := func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, send grpc.UnaryInvoker, _ ...grpc.CallOption) error {
			defer giveUp()
			firstTry = send(ctx, method, request, reply, conn)
			return firstTry
		}
		options = append(options, grpc.WithChainUnaryInterceptor(tryOnce))
		_, err := connect(t, url, picafija.WithDialOptions(options...)).CreateRoom(ctx, &pb.CreateRoomRequest{})
		if err == nil || !strings.Contains(firstTry.Error(), "x509: ") {
			t.Errorf("trusting %s gave %v", trusted, firstTry)
		}
		giveUp()
	}
}
