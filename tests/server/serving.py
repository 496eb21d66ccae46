"""Starts `tco serve` in a folder of its own. The environment's TCO names the program."""
import http.client
import json
import os
import subprocess
import tempfile
import unittest
import urllib.parse
from pathlib import Path

TCO = os.environ["TCO"]

# Two years' rent is 2,400, against 3,000 for the rig. They are level at a rent of 125, or a price of 2,400.
SCENARIO = """\
# Our own note.
name: Buy or rent
currency: EUR
as_of: 2026-01-01
horizon: 24 months
options:
  rig:
    kind: on-prem
    purchase:   3000 EUR   # As quoted.
  pod: {kind: cloud, billing: always-on, rate: 100 EUR/month}
"""


class ServingTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / "work"
        self.folder.mkdir()
        self.file = self.folder / "plan.yaml"
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home)}

    def serve(self, scenario=None, port=0):
        if scenario:
            self.file.write_text(scenario)
        self.server = self.enterContext(subprocess.Popen(
            [TCO, "serve", *([self.file] if scenario else []), "--port", str(port), "--no-open"], cwd=self.folder,
            env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(self.server.terminate)
        self.address = self.server.stdout.readline().strip()
        parts = urllib.parse.urlparse(self.address)
        self.port, self.token = parts.port, parts.query.removeprefix("token=")

    def tco(self, *arguments):
        return subprocess.run([TCO, *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True)

    def post(self, route, body, headers=None):
        """The status and the JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        self.addCleanup(connection.close)
        connection.request("POST", "/api/" + route, None if body is None else json.dumps(body).encode(),
                           {"X-Token": self.token, "Content-Type": "application/json", **(headers or {})})
        response = connection.getresponse()
        return response.status, json.load(response)

    def ask(self, route, **body):
        status, answer = self.post(route, body)
        self.assertEqual(status, 200, answer)
        return answer

    def refusal(self, route, **body):
        status, answer = self.post(route, body)
        self.assertEqual(status, 422, answer)
        return answer["errors"][0]["message"]
