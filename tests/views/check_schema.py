"""Usage: check_schema.py SCHEMA SCENARIO... The schema must take each scenario, and refuse some slips."""
import json
import pathlib
import sys

import jsonschema
import yaml


def main():
    schema = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for name in sys.argv[2:]:
        scenario = yaml.safe_load(pathlib.Path(name).read_text(encoding="utf-8"))
        # Editors read a date as text.
        validator.validate(json.loads(json.dumps(scenario, default=str)))
    for option in ({"kind": "cloud", "rat": 1}, {"kind": "api", "gpus": 2}, {"kind": "cloud", "billing": "daily"}):
        assert not validator.is_valid({"horizon": "1 year", "options": {"a": option}}), option


if __name__ == "__main__":
    main()
