#include "cli/command.hpp"
#include "views/views.hpp"

namespace tco {

Command schema_command() {
  return {"schema",
          "",
          "Print the JSON Schema of scenarios, for editors",
          "An editor with it completes and checks keys. Units and ranges are for `tco check`.",
          {},
          {"tco schema"},
          [](const Arguments&, const Environment& environment) {
            environment.out << scenario_schema();
            return ExitStatus::done;
          }};
}

}  // namespace tco
