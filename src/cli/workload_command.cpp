#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

ExitStatus learn_workload(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const std::filesystem::path path = arguments.operands().front();
  const Trace trace = Trace::of(disk(), path);
  environment.out << (format == "json" ? trace_json(trace) : workload_yaml(trace, path.filename().string()));
  std::vector<Diagnostic> warnings;
  for (const Message& gap : trace.gaps) warnings.emplace_back().message = gap;
  print_warnings(warnings, environment);
  return ExitStatus::done;
}

}  // namespace

Command workload_command() {
  return {"workload",
          "FILE",
          "Turn a log of requests into a `workload:` block",
          "It reads the Azure, BurstGPT and Mooncake traces, OpenAI's usage export, and any CSV or JSON Lines file "
          "with a time and two counts of tokens.",
          {{"format", "yaml|json", "What to print (default yaml)."}},
          {"tco workload examples/requests.csv"},
          learn_workload};
}

}  // namespace tco
