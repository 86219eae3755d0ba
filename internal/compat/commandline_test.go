package compat

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestCommandLine_BreaksNoRelease(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		requireNoBreaks(t, "the command line", r.facts(t, commandLineFile), currentCommandLine(t))
	})
}

// currentCommandLine asks the binary, command by command.
func currentCommandLine(t *testing.T) facts {
	t.Helper()
	s, f := newShell(t), facts{}
	var visit func(words ...string)
	visit = func(words ...string) {
		command := strings.Join(append([]string{"onceboard"}, words...), " ")
		subcommands := f.help(command, string(s.ok(append(words, "--help")...)))
		if len(subcommands) == 0 {
			f.requiredFlags(command, string(s.ok(append(append([]string{"__complete"}, words...), "-")...)))
		}
		for _, name := range subcommands {
			if name == "completion" || name == "help" { // cobra's own
				f[command+" "+name] = true
				continue
			}
			visit(append(words[:len(words):len(words)], name)...)
		}
	}
	visit()
	return f
}

var (
	flagLine       = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))?  +(.*)$`)
	flagDefault    = regexp.MustCompile(`\(default (.*)\)$`)
	flagVariable   = regexp.MustCompile(`\(\$(\w+)\)`)
	subcommandLine = regexp.MustCompile(`(?m)^  ([a-z][\w-]*) +[A-Z]`)
)

// help reads a command's --help, and returns its subcommands.
func (f facts) help(command, text string) (subcommands []string) {
	f[command] = true
	_, text, _ = strings.Cut(text, "Usage:\n")
	for i, section := range strings.Split(text, "\n\n") {
		switch {
		case i == 0:
			use, _, _ := strings.Cut(section, "\n")
			f.arguments(command, strings.Fields(strings.TrimPrefix(strings.TrimSpace(use), command)))
		case strings.HasPrefix(section, "Flags:"):
			f.flags(command, section)
		case !strings.HasPrefix(section, "Examples:"):
			for _, match := range subcommandLine.FindAllStringSubmatch(section, -1) {
				subcommands = append(subcommands, match[1])
			}
		}
	}
	return subcommands
}

func (f facts) arguments(command string, words []string) {
	required := 0
	for i, word := range words {
		if word == "[flags]" || strings.HasPrefix(strings.TrimLeft(word, "[("), "-") {
			break
		}
		argument := command + " argument " + strconv.Itoa(i+1)
		f[argument] = true
		if !strings.HasPrefix(word, "[") {
			required++
		}
		if strings.HasSuffix(word, "...") {
			f[argument+" repeats"] = true
		}
		if word == strings.ToLower(word) {
			f.demand(argument, "one-of", word)
		}
	}
	f.demand(command, "min-arguments", strconv.Itoa(required))
}

func (f facts) flags(command, section string) {
	for _, match := range flagLine.FindAllStringSubmatch(section, -1) {
		short, name, kind, usage := match[1], match[2], match[3], match[4]
		if name == "--help" {
			continue
		}
		flag := strings.TrimSpace(command + " " + name + " " + kind)
		if fallback := flagDefault.FindStringSubmatch(usage); fallback != nil {
			flag += ", by default " + fallback[1]
		}
		f[flag] = true
		if short != "" {
			f.offer("%s %s is %s", command, name, short)
		}
		if variable := flagVariable.FindStringSubmatch(usage); variable != nil {
			f.offer("%s %s is $%s", command, name, variable[1])
		}
	}
}

// requiredFlags reads the completions of "-". Cobra offers the required flags
// alone while any is missing, and otherwise all, --help among them.
func (f facts) requiredFlags(command, completions string) {
	if strings.Contains(completions, "--help\t") {
		return
	}
	for _, match := range regexp.MustCompile(`(?m)^--[\w-]+`).FindAllString(completions, -1) {
		f.demand(command, "flag", match)
	}
}

func TestCommandLineChecker_CatchesBreaksAndAllowsAdditions(t *testing.T) {
	t.Parallel()
	const session = `Usage:
  onceboard decide ONBOARDING approved|rejected [WHY] [flags]

Available Commands:
  later       Decide later

Flags:
  -n, --note string        why ($ONCEBOARD_NOTE)
      --timeout duration   how long (default 1h0m0s)
      --wait               return at the end

$ complete
--note	why
`
	requireVerdicts(t, session, func(text string) facts {
		f := facts{}
		help, completions, _ := strings.Cut(text, "$ complete\n")
		for _, name := range f.help("onceboard decide", help) {
			f[name] = true
		}
		f.requiredFlags("onceboard decide", completions)
		return f
	}, map[string]edit{
		"a command renamed":         {"later  ", "postpone  ", "later"},
		"a flag renamed":            {"--wait", "--block", "--wait"},
		"a short flag removed":      {"-n, ", "    ", "is -n"},
		"a type changed":            {"duration", "int", "--timeout duration"},
		"a default changed":         {"1h0m0s", "2h0m0s", "by default 1h0m0s"},
		"a default where none was":  {"at the end", "at the end (default true)", "--wait"},
		"a variable renamed":        {"_NOTE", "_REMARK", "$ONCEBOARD_NOTE"},
		"a flag made required":      {"--note\twhy", "--note\twhy\n--timeout\thow long", "flag --timeout"},
		"an argument made required": {"[WHY]", "WHY", "min-arguments 3"},
		"an argument removed":       {" [WHY]", "", "argument 3"},
		"a choice removed":          {"approved|rejected", "approved", "one-of approved"},

		"a new command":        {"  later", "  now         Decide now\n  later", ""},
		"a new flag":           {"      --wait", "      --quiet              say less\n      --wait", ""},
		"a new choice":         {"rejected", "rejected|deferred", ""},
		"a flag made optional": {"--note\twhy", "--help\thelp\n--note\twhy\n--wait\treturn", ""},
		"other words":          {"how long (", "the patience (", ""},
	})
}
