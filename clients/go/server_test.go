package picafija_test

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// A server is the real binary, on a port and a database that it keeps across restarts.
type server struct {
	url     string
	address string

	folder   string
	database string
	flags    []string
	process  *exec.Cmd
}

func startServer(t *testing.T, flags ...string) *server {
	s := &server{address: "127.0.0.1:0", folder: t.TempDir(), database: "live.db", flags: flags}
	s.start()
	t.Cleanup(s.kill)
	return s
}

func (s *server) command(arguments ...string) *exec.Cmd {
	command := exec.Command(os.Getenv("PICAFIJA_BINARY"), arguments...)
	command.Dir = s.folder
	return command
}

func (s *server) start() {
	own := []string{"--listen", s.address, "--database", s.database, "--computer-delay-ms=0"}
	s.process = s.command(append(own, s.flags...)...)
	output := bufio.NewReader(must(s.process.StdoutPipe()))
	must(s, s.process.Start())
	found := regexp.MustCompile(`https?://([\d.:]+)`).FindStringSubmatch(must(output.ReadString('\n')))
	s.url, s.address = found[0], found[1]
}

// stop sends the server a signal, and waits until it is gone.
func (s *server) stop(signal os.Signal) {
	s.process.Process.Signal(signal)
	s.process.Wait()
}

func (s *server) kill() { s.stop(os.Kill) }

// backUp copies the running server's database.
func (s *server) backUp() {
	must(s.command("backup", "--database", s.database, "copy.db").Output())
}

// restore kills the server, and serves the copy on the same port.
func (s *server) restore() {
	s.kill()
	s.database = "copy.db"
	s.start()
}
