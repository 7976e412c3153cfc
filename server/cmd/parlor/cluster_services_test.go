package main_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parlor/server/apptest"
)

// cluster is two Parlor processes with a PostgreSQL and a NATS server of their own.
type cluster struct {
	t              *testing.T
	postgres, nats *service
	database       *sql.DB
	settings       []string
}

// newCluster starts PostgreSQL, and leaves NATS and the Parlor servers to the test.
func newCluster(t *testing.T) *cluster {
	initdb, postgres, nats := findProgram(t, "initdb"), findProgram(t, "postgres"), findProgram(t, "nats-server")
	owner := unprivileged(t)
	// The owner could not reach into t.TempDir.
	dir, err := os.MkdirTemp("", "parlor-cluster") //nolint:usetesting // see above
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if owner != nil {
		require.NoError(t, os.Chown(dir, int(owner.Uid), int(owner.Gid)))
	}
	output, err := commandAs(owner, initdb, "-D", dir, "-U", "parlor", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput()
	require.NoError(t, err, "%s", output)

	postgresPort, natsPort := freePort(t), freePort(t)
	url := fmt.Sprintf("postgres://parlor@127.0.0.1:%s/postgres?sslmode=disable", postgresPort)
	c := &cluster{t: t, settings: []string{databaseVariable + "=" + url, natsVariable + "=nats://parlor:secret@127.0.0.1:" + natsPort}}
	c.database, err = sql.Open("pgx", url)
	require.NoError(t, err)
	// SIGQUIT is PostgreSQL's crash: unlike SIGKILL, it takes the server's child processes with it.
	c.postgres = &service{t: t, owner: owner, crash: syscall.SIGQUIT, ready: c.database.Ping, arguments: []string{
		postgres, "-D", dir, "-h", "127.0.0.1", "-p", postgresPort, "-k", "", "-c", "fsync=off",
	}}
	c.nats = &service{t: t, crash: syscall.SIGKILL, ready: listening(natsPort), arguments: []string{
		nats, "-a", "127.0.0.1", "-p", natsPort, "--user", "parlor", "--pass", "secret",
	}}
	t.Cleanup(func() {
		_ = c.database.Close()
		c.nats.stop()
		c.postgres.stop()
	})
	c.postgres.start()
	return c
}

// node is one Parlor server of a cluster.
type node struct {
	*apptest.Site
	*server
}

func (c *cluster) addNode() node {
	s := startServer(c.t, c.settings...)
	n := node{apptest.Attach(c.t, "http://"+s.addr), s}
	n.Visitor().Get("/readyz").Expect(200)
	return n
}

// alter changes the database behind the servers' backs.
func (c *cluster) alter(statement string) {
	_, err := c.database.Exec(statement)
	require.NoError(c.t, err)
}

func (c *cluster) number(query string) (n int64) {
	require.NoError(c.t, c.database.QueryRow(query).Scan(&n))
	return n
}

// service is a program that can be stopped, and started again on the same port.
type service struct {
	t         *testing.T
	arguments []string
	owner     *syscall.Credential
	crash     syscall.Signal
	ready     func() error
	child     *exec.Cmd
}

func (s *service) start() {
	child := commandAs(s.owner, s.arguments...)
	require.NoError(s.t, child.Start())
	s.child = child
	require.Eventually(s.t, func() bool { return s.ready() == nil }, time.Minute, 20*time.Millisecond, "%v", s.arguments)
}

func (s *service) stop() {
	if child := s.child; child != nil {
		s.child = nil
		_ = child.Process.Signal(s.crash)
		_ = child.Wait()
	}
}

func commandAs(owner *syscall.Credential, arguments ...string) *exec.Cmd {
	c := exec.Command(arguments[0], arguments[1:]...)
	c.Dir, c.SysProcAttr = os.TempDir(), &syscall.SysProcAttr{Credential: owner}
	return c
}

// findProgram also looks where Debian keeps servers, and skips the test if there is no such program.
func findProgram(t *testing.T, name string) string {
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name)
	for _, candidate := range append([]string{name, "/usr/sbin/" + name}, installed...) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	t.Skipf("the cluster tests need PostgreSQL and NATS, and %s is not installed", name)
	return ""
}

// unprivileged returns who to run PostgreSQL as, since it refuses root, or nil for the present user.
func unprivileged(t *testing.T) *syscall.Credential {
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	require.NoError(t, err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

// freePort keeps below the ports that the system hands out, so that no other test is given it while its service is down.
func freePort(t *testing.T) string {
	for range 100 {
		port := strconv.Itoa(20_000 + rand.N(10_000))
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			require.NoError(t, listener.Close())
			return port
		}
	}
	require.FailNow(t, "no free port")
	return ""
}

func listening(port string) func() error {
	return func() error {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err != nil {
			return err
		}
		return conn.Close()
	}
}
