package picafija_test

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// A cable is a proxy on loopback, whose connections a test can cut or silence.
type cable struct {
	address string

	mutex sync.Mutex
	wires []*wire
}

// A wire is one end of a connection through a cable.
type wire struct {
	net.Conn
	silent atomic.Bool
}

func (w *wire) Write(data []byte) (int, error) {
	if w.silent.Load() {
		return len(data), nil
	}
	return w.Conn.Write(data)
}

// carryFrom copies what the other end reads, and passes its close on unless the wire is silent.
func (w *wire) carryFrom(other *wire) {
	io.Copy(w, other)
	if !w.silent.Load() {
		w.Close()
	}
}

func startCable(t *testing.T, server *server) *cable {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	c := &cable{address: listener.Addr().String()}
	t.Cleanup(c.cut)
	t.Cleanup(func() { listener.Close() })
	go c.accept(listener, server.address)
	return c
}

func (c *cable) accept(listener net.Listener, serverAddress string) {
	for {
		caller, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", serverAddress)
		if err != nil {
			caller.Close()
			continue
		}
		near, far := &wire{Conn: caller}, &wire{Conn: server}
		c.mutex.Lock()
		c.wires = append(c.wires, near, far)
		c.mutex.Unlock()
		go near.carryFrom(far)
		go far.carryFrom(near)
	}
}

// cut closes the connections so far.
func (c *cable) cut() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, wire := range c.wires {
		wire.Close()
	}
}

// silence makes the connections so far swallow everything, as after a change of network.
func (c *cable) silence() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, wire := range c.wires {
		wire.silent.Store(true)
	}
}
