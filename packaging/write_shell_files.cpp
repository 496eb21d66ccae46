// Writes the man page and the shells' completions, from the table of commands, into the current folder.

#include <fmt/format.h>

#include <array>
#include <iostream>
#include <map>

#include "cli/command.hpp"
#include "core/text.hpp"
#include "system/disk.hpp"

namespace tco {
namespace {

std::string roff(std::string_view text) {
  const std::string escaped = replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
  std::string result = "\\&";
  bool is_bold = false;
  for (const char c : escaped) result += c != '`' ? std::string(1, c) : (is_bold = !is_bold) ? "\\fB" : "\\fR";
  return result;
}

std::string man_page(const std::vector<Command>& commands) {
  std::string page =
      ".TH TCO 1\n.SH NAME\ntco \\- buy GPUs, rent them or pay for an API: what LLM work will cost\n"
      ".SH SYNOPSIS\n.B tco\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH DESCRIPTION\n"
      "tco simulates a YAML scenario of a workload and its options, and says which is cheapest, how sure that is,\n"
      "and when a purchase pays for itself. Start with \\fBtco init\\fR. The manual and the examples are in\n"
      ".I share/doc/tco\nunder the prefix that tco is installed in.\n.SH COMMANDS\n";
  for (const Command& command : commands) {
    page += fmt::format(".SS {}\n{}\n", roff(fmt::format("tco {} {}", command.name, command.operands)),
                        roff(fmt::format("{}. {}", command.summary, command.details)));
    for (const Flag& flag : command.flags)
      page += fmt::format(".TP\n{}\n{}\n", roff(fmt::format("`--{}` {}", flag.name, flag.value)), roff(flag.help));
    for (const std::string_view example : command.examples) page += fmt::format(".PP\n.EX\n{}\n.EE\n", roff(example));
  }
  return page +
         ".SH EXIT STATUS\n0 done, 1 a finding, 2 bad input or usage, 3 anything else.\n.SH ENVIRONMENT\n"
         ".TP\n.B TCO_SNAPSHOTS\nMore folders of prices, with colons between.\n"
         ".TP\n.B TCO_BROWSER\nThe Chromium or Chrome that prints PDFs.\n"
         ".TP\n.B XDG_DATA_HOME\nYour own prices and models are in tco/snapshots and tco/models under it, or under "
         "~/.local/share.\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n";
}

/// For the words typed so far, the words that may come next.
std::map<std::string, std::vector<std::string>> next_words(const std::vector<Command>& commands) {
  std::map<std::string, std::vector<std::string>> next = {{"", {"--help", "--version"}}};
  for (const Command& command : commands) {
    const std::string name(command.name);
    const auto steps = split(name, ' ');
    if (next[""].back() != steps.front()) next[""].push_back(steps.front());
    if (steps.size() > 1) next[steps.front()].push_back(steps.back());
    next[name] = {"--help"};
    for (const Flag& flag : command.flags) {
      next[name].push_back(fmt::format("--{}", flag.name));
      if (flag.value.find('|') != std::string_view::npos) next[name + " " + next[name].back()] = split(flag.value, '|');
    }
  }
  return next;
}

/// Each shell looks up the command with the word before, and then the command alone.
struct Shell {
  const char* file;
  const char* start;
  const char* entry;
  const char* end;
};

// clang-format off
constexpr std::array kShells = {
    Shell{"tco.bash", "# shellcheck shell=bash\n_tco_words() {\n  case $1 in\n", "    '{}') echo '{}' ;;\n", R"(    *) return 1 ;;
  esac
}

_tco() {
  local typed=${COMP_WORDS[COMP_CWORD]} command='' words
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  ((COMP_CWORD > 2)) && [[ $command == prices ]] && command+=" ${COMP_WORDS[2]}"
  if ! words=$(_tco_words "$command ${COMP_WORDS[COMP_CWORD - 1]}"); then
    words=$(_tco_words "$command")
    [[ $words == --help* && -n $command && $typed != -* ]] && return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _tco tco
)"},
    Shell{"_tco", "#compdef tco\nlocal -A next=(\n", "  ':{}' '{}'\n", R"()
local command=: choices
((CURRENT > 2)) && command+=$words[2]
((CURRENT > 3)) && [[ $command == :prices ]] && command+=" $words[3]"
local with_flag="$command $words[CURRENT-1]"
choices=$next[$with_flag]
[[ -z $choices && ($command == (:|:prices) || $PREFIX == -*) ]] && choices=$next[$command]
if [[ -n $choices ]]; then compadd -- ${=choices}; else _files; fi
)"},
    Shell{"tco.fish", "function __tco_words\n  switch $argv[1]\n", "    case '{}'\n      string split ' ' -- '{}'\n", R"(    case '*'
      return 1
  end
end

function __tco_complete
  set -l words (commandline -opc)
  set -l command "$words[2]"
  test "$command" = prices -a (count $words) -gt 2; and set command "prices $words[3]"
  __tco_words "$command $words[-1]"; and return
  if contains -- "$command" '' prices; or string match -q -- '-*' (commandline -ct)
    __tco_words "$command"
  else
    __fish_complete_path (commandline -ct)
  end
end
complete -c tco -f -a '(__tco_complete)'
)"}};
// clang-format on

}  // namespace
}  // namespace tco

int main() try {
  const auto commands = tco::all_commands();
  tco::write_atomically("tco.1", tco::man_page(commands));
  for (const tco::Shell& shell : tco::kShells) {
    std::string script = shell.start;
    for (const auto& [typed, words] : tco::next_words(commands))
      script += fmt::format(fmt::runtime(shell.entry), typed, tco::join(words, " "));
    tco::write_atomically(shell.file, script + shell.end);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
