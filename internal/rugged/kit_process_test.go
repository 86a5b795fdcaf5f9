//go:build rugged

package rugged

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
)

// process is one run of `muster serve`. To restart Muster, start another.
type process struct {
	// url is where it serves, which differs from run to run.
	url string

	w       *world
	command *exec.Cmd
	logFile string
	exited  chan struct{}
}

var servingAt = regexp.MustCompile(`"msg":"serving".*?"url":"([^"]+)"`)

// muster prepares a command of the binary with the world's settings, and none of the machine's.
func (w *world) muster(args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Env = []string{
		"MUSTER_LISTEN=127.0.0.1:0",
		"MUSTER_DATABASE=" + w.database,
		"MUSTER_DISCORD_API=" + w.discord.API(),
		"MUSTER_DISCORD_TOKEN=" + w.discord.Token(),
	}
	// A test that times out runs no clean-up.
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// start runs `muster serve`, and returns once it serves. It connects to Discord afterwards.
func (w *world) start() *process {
	w.t.Helper()
	p := w.launch(w.muster("serve"))
	w.until("Muster to serve", func() bool {
		if !p.running() {
			w.t.Fatalf("Muster did not start: %s", p.command.ProcessState)
		}
		if found := servingAt.FindStringSubmatch(p.log()); found != nil {
			p.url = found[1]
		}
		return p.url != ""
	})
	return p
}

// launch starts a command without waiting. It is killed after the test, and its log shown if that failed.
func (w *world) launch(command *exec.Cmd) *process {
	w.t.Helper()
	p := &process{w: w, command: command, logFile: filepath.Join(w.t.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(p.logFile)
	w.must(err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	w.must(command.Start())
	go func() {
		defer close(p.exited)
		_ = command.Wait() // ProcessState says how it ended
	}()
	w.t.Cleanup(func() {
		p.kill()
		if w.t.Failed() {
			const shown = 4000
			text := p.log()
			w.t.Logf("the log of process %d ends:\n%s", command.Process.Pid, text[max(0, len(text)-shown):])
		}
	})
	return p
}

// awaitGateway returns once some process has registered the commands and holds the gateway.
func (w *world) awaitGateway() {
	w.t.Helper()
	w.until("the gateway to open", func() bool { return w.hasCommands() && w.discord.Connected() })
}

// deliverTo has Discord post interactions to the process, in place of using the gateway.
func (w *world) deliverTo(p *process) {
	w.t.Helper()
	w.until("the commands to be registered", w.hasCommands)
	w.discord.SetEndpoint(p.url + "/discord/interactions")
}

func (w *world) hasCommands() bool { return len(w.host.Commands(w.guild.General)) > 0 }

// kill sends SIGKILL and returns once the process is gone. Any goroutine may call it, any number of times.
func (p *process) kill() {
	_ = p.command.Process.Kill() // it may be gone already
	<-p.exited
}

// stop sends SIGTERM and requires a clean exit.
func (p *process) stop() {
	p.w.t.Helper()
	p.signal(syscall.SIGTERM)
	p.w.until("Muster to stop", func() bool { return !p.running() })
	if !p.command.ProcessState.Success() {
		p.w.t.Fatalf("Muster stopped with %s", p.command.ProcessState)
	}
}

// freeze halts the process with its connections open, as a paused machine does.
func (p *process) freeze() { p.signal(syscall.SIGSTOP) }

func (p *process) thaw() { p.signal(syscall.SIGCONT) }

func (p *process) signal(signal syscall.Signal) {
	p.w.t.Helper()
	p.w.must(p.command.Process.Signal(signal))
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// log returns all that the process has written.
func (p *process) log() string {
	p.w.t.Helper()
	text, err := os.ReadFile(p.logFile)
	p.w.must(err)
	return string(text)
}
