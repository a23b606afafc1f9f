package rig

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// StartSound starts a PulseAudio server with a null sink called "out".
func (r *Rig) StartSound() *Process {
	_ = os.Remove(r.Path("sound")) // a server that was killed leaves its socket behind
	server := r.startServer("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=out rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+r.Path("sound"))
	r.awaitSocket("sound")
	return server
}

// PlugSink adds a null sink to the PulseAudio server, and returns a function that takes it away again.
// Its name, which must be one word, is also what the player sees.
func (r *Rig) PlugSink(name string) (unplug func()) {
	module := r.Run("pactl", "load-module", "module-null-sink", "sink_name="+name, "rate=48000", "norewinds=1",
		"sink_properties=device.description="+name)
	return func() { r.Run("pactl", "unload-module", strings.TrimSpace(module)) }
}

// pipeWireConfig is a server with one null sink, which serves PulseAudio's clients too. It touches no
// sound card and no D-Bus. Its arguments are the quantum and the socket for those clients.
const pipeWireConfig = `
context.properties = {
	core.daemon = true, core.name = pipewire-0, support.dbus = false, default.clock.rate = 48000
	default.clock.quantum = %[1]d, default.clock.min-quantum = %[1]d
}
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert, support.* = support/libspa-support }
context.modules = [
	{ name = libpipewire-module-protocol-native }
	{ name = libpipewire-module-metadata }
	{ name = libpipewire-module-spa-node-factory }
	{ name = libpipewire-module-client-node }
	{ name = libpipewire-module-access }
	{ name = libpipewire-module-adapter }
	{ name = libpipewire-module-link-factory }
	{ name = libpipewire-module-protocol-pulse, args = { server.address = [ "unix:%[2]s" ] } }
]
context.objects = [
	{ factory = adapter, args = {
		factory.name = support.null-audio-sink, node.name = out, node.description = out
		media.class = Audio/Sink, audio.position = [ FL FR ]
	} }
]
`

// wirePlumberConfig is a session manager that only links streams to sinks.
const wirePlumberConfig = `
context.properties = { support.dbus = false, wireplumber.script-engine = lua-scripting }
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert, support.* = support/libspa-support }
context.modules = [
	{ name = libpipewire-module-protocol-native }
	{ name = libpipewire-module-client-node }
	{ name = libpipewire-module-adapter }
	{ name = libpipewire-module-metadata }
	{ name = libpipewire-module-session-manager }
]
wireplumber.components = [
	{ name = libwireplumber-module-lua-scripting, type = module }
	{ name = libwireplumber-module-metadata, type = module }
	{ name = libwireplumber-module-default-nodes, type = module }
	{ name = policy.lua, type = config/lua }
]
`

// StartPipeWire starts a PipeWire server with a null sink called "out", in place of PulseAudio.
// It works in cycles of at least quantum frames, as it does in a virtual machine.
func (r *Rig) StartPipeWire(quantum int) {
	if version, _ := exec.Command("wireplumber", "--version").Output(); !strings.Contains(string(version), " 0.4.") {
		r.t.Skip("this needs WirePlumber 0.4, since other versions are configured differently")
	}
	r.startServer("pipewire", "-c", r.Write("pipewire.conf", fmt.Sprintf(pipeWireConfig, quantum, r.Path("sound"))))
	r.awaitSocket("pipewire-0")
	r.awaitSocket("sound")
	r.startServer("wireplumber", "-c", r.Write("wireplumber.conf", wirePlumberConfig))
	r.Await("a default sink", func() bool { return strings.TrimSpace(r.Run("pactl", "get-default-sink")) == "out" })
}

// startServer starts a program that keeps all of its files in the rig's folder.
func (r *Rig) startServer(name string, args ...string) *Process {
	cmd := r.Command(name, args...)
	cmd.Env = append(slices.Clone(cmd.Env), "HOME="+r.Dir, "XDG_RUNTIME_DIR="+r.Dir, "XDG_CONFIG_HOME="+r.Dir, "XDG_STATE_HOME="+r.Dir,
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+r.Path("no-bus"), "DBUS_SYSTEM_BUS_ADDRESS=unix:path="+r.Path("no-bus"))
	return r.Start(cmd)
}

func (r *Rig) awaitSocket(name string) {
	r.Await("the socket "+name, func() bool {
		_, err := os.Stat(r.Path(name))
		return err == nil
	})
}

// Enter points this process's own sound at the rig's server, until the test ends.
func (r *Rig) Enter() {
	for _, variable := range r.Env {
		name, value, _ := strings.Cut(variable, "=")
		r.t.Setenv(name, value)
	}
}
