//go:build bench

package bench

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// process is a run of the real `muster serve`, for what needs a process of its own. Its clock cannot be skipped.
type process struct {
	// startup is the time from its launch to its first HTTP answer.
	startup time.Duration
	stop    func()

	w   *world
	pid int
}

// muster prepares a command of the binary with the world's settings, and none of the machine's.
func (w *world) muster(args ...string) *exec.Cmd {
	binary := os.Getenv("MUSTER_BENCH_BINARY")
	if binary == "" {
		w.b.Fatal("MUSTER_BENCH_BINARY is not set: run scripts/bench")
	}
	command := exec.Command(binary, args...)
	command.Env = []string{
		"MUSTER_DATABASE=" + w.database,
		"MUSTER_DISCORD_API=" + w.discord.API(),
		"MUSTER_DISCORD_TOKEN=" + w.discord.Token(),
		"MUSTER_DISCORD_RATE=" + strconv.Itoa(unlimitedRate),
	}
	// A benchmark that is interrupted runs no clean-up.
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// launch returns at Muster's first answer, which is before it has connected to Discord.
func (w *world) launch() process {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	w.must(err)
	w.must(free.Close())
	address := free.Addr().String()
	command := w.muster("serve", "--listen="+address)
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

	began := time.Now()
	w.must(command.Start())
	p := process{w: w, pid: command.Process.Pid, stop: sync.OnceFunc(func() {
		w.must(command.Process.Signal(syscall.SIGTERM))
		w.must(command.Wait())
	})}
	w.b.Cleanup(p.stop)
	w.until("Muster's first answer", time.Millisecond, func() bool {
		response, err := client.Get("http://" + address + "/signin")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	p.startup = time.Since(began)
	return p
}

// awaitGateway returns once Muster has heard of every server.
func (w *world) awaitGateway(s server) {
	w.until("the gateway", 20*time.Millisecond, func() bool {
		return w.discord.Connected() && len(s.host.Commands(s.General)) > 0
	})
	w.must(w.discord.Sync(w.b.Context()))
}

// cpu returns the processor time that the process has used.
func (p process) cpu() time.Duration {
	const user, system, tick = 14, 15, 10 * time.Millisecond
	return time.Duration(p.stat(user)+p.stat(system)) * tick
}

func (p process) residentMiB() float64 {
	const pages = 24
	return float64(p.stat(pages)*os.Getpagesize()) / (1 << 20)
}

// stat reads a field by its number in proc_pid_stat(5).
func (p process) stat(field int) int {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.pid))
	p.w.must(err)
	value, err := strconv.Atoi(strings.Fields(string(text))[field-1])
	p.w.must(err)
	return value
}
