# The commands. The help, the man page and the completions are written from this.
# A flag's `value` is what help calls it; choices are written `a|b`, the default first. A switch has none. `ENGINES`
# stands for those in engines.yaml.

groups: # In the order of `tco --help`.
  Start here: [serve, init, run, report, audit]
  Ask what would change the answer: [best, solve, sweep, sensitivity, stress, diff]
  Check and keep a scenario: [check, explain, record, schema]
  Machines and usage: [size, models, workload]
  Prices: [prices list, prices show, prices diff, prices calibrate, prices backtest, prices import, prices update]

serve:
  operands: "[FILE]"
  summary: Open the live page in your browser
  details: >-
    Without FILE the page asks a few questions, or reads a usage log. It listens on this machine alone, and reads and
    writes only in the scenario's folder.
  flags:
    - {name: port, value: "N", help: "0 takes a free one (default 8265)."}
    - {name: no-open, help: Only print the address.}
    - &snapshots {name: snapshots, value: DIR, repeats: true, help: Also read the prices in this folder. Repeatable.}
    - &catalogue {name: catalogue, value: FILE, repeats: true, help: Also read the GPUs and models in this file. Repeatable.}
  examples:
    - tco serve examples/runpod-vs-4x3090.yaml

init:
  operands: "[FILE]"
  summary: "Write a first scenario, from your usage log or your kind of work"
  details: >-
    It searches the models, machines, rentals, APIs and plans that can serve the work, and writes those that are
    worth weighing to FILE (default scenario.yaml). Without `--log`, `--use` or `--model` it asks.
  flags:
    - {name: log, value: FILE, help: "Your usage: a file or a folder, as for `tco workload`."}
    - {name: use, value: WORK, repeats: true, help: "chat, coding-agents, rag, batch or fine-tuning, perhaps with its own people, rag:3000, or requests a day, batch:50000. Repeatable."}
    - {name: compare, value: NAME, repeats: true, help: "A machine, seller, plan or model to show: '2x3090 at 600 EUR', runpod. Repeatable."}
    - {name: requires, value: CONDITION, repeats: true, help: "eu-residency or on-site, for all the work or for one use: rag:eu-residency. Repeatable."}
    - {name: model, value: NAME, help: "The one open model to weigh: from `tco models`, a Hugging Face name, or its file."}
    - {name: api, value: ID, help: "The price list that you pay by now, if no log shows it."}
    - {name: plan, value: ID, help: "The plan that you have now, as in anthropic/claude-max-5x."}
    - {name: own, value: GPU, repeats: true, help: "A machine that you would keep anyway: 2x3090, or 'm4-max 64GB'. Repeatable."}
    - {name: hours, value: WHEN, help: "When your machines are switched on, as in 8-24."}
    - {name: electricity, value: PRICE, help: "What you pay, as in '0.15 EUR/kWh'."}
    - {name: on-site, help: The work may not leave your own machines.}
    - {name: first-token, value: TIME, help: The longest wait for an answer to start.}
    - {name: speed, value: "N", help: "The fewest tokens a second (assumed: 15)."}
    - {name: users, value: "N", help: "People who use it, or a range (assumed: 10, or 1 with `--own` or your own log)."}
    - {name: country, value: CODE, help: "For electricity and the currency, as in ES or US-CA."}
    - {name: currency, value: CODE, help: "In place of the country's."}
    - {name: quant, value: NAME, help: "The weights' format (assumed: eight bits or four)."}
    - {name: requests, value: "N", help: For each user and day.}
    - {name: input, value: "N", help: Tokens in a prompt.}
    - {name: output, value: "N", help: Tokens in an answer.}
    - {name: horizon, value: TIME, help: "How far ahead to count (assumed: '3 years')."}
    - {name: force, help: Overwrite the file if it exists.}
    - &format {name: format, value: text|json|csv|md, help: What to print (default text).}
    - &timezone {name: timezone, value: ZONE, help: "For the log's local day: Europe/Madrid, or +01:00."}
    - &period {name: period, value: TIME, help: "How long the log ran, if that is longer than it shows."}
    - &request-size {name: request-size, value: TOKENS, help: "A usual request's input, for sums without a count."}
    - &count {name: count, value: "NAME=KIND", repeats: true, help: "What an unknown count or kind of row is: input, output, cached, cached-part, requests or part. Repeatable."}
    - &set {name: set, value: "PATH=VALUE", repeats: true, help: "Replace the value at a dotted path; `null` removes it. Repeatable."}
    - &as-of {name: as-of, value: DATE, help: "The decision's date, in place of `as_of`."}
    - *snapshots
    - *catalogue
    - &trials {name: trials, value: "N", help: "How many futures to draw (default 100000; fewer where there are many runs)."}
    - &seed {name: seed, value: "N", help: Another seed draws other futures (default 1).}
    - &threads {name: threads, value: "N", help: "The result is the same for any number (default: every core)."}
    - &lang {name: lang, value: CODE, help: "en (the default), es, or a language's YAML file."}
  examples:
    - tco init team.yaml --model llama-3.1-8b --users 10 --country ES
    - tco init agents.yaml --use coding-agents --own 2x3090 --hours 8-24

run:
  operands: FILE
  summary: "Simulate a scenario, and say whether to buy, rent or use an API"
  details: >-
    It also says how sure that is, what would flip it, and when a purchase pays for itself. The exit status is 1 if no
    option is feasible.
  flags:
    - *format
    - {name: all, help: "After the answer, show every option, its costs and its break-evens. JSON and CSV always do."}
    - {name: flips, help: "In JSON, also give the values at which the answer flips. They take time."}
    - {name: tolerance, value: SHARE, help: "Run, on Sobol points, until every mean is this sure, as in 0.1%. `--trials` is then the cap (default 10000000)."}
    - {name: sobol, help: "Spread the trials evenly, which makes the means surer."}
    - {name: diff, help: "Show what `--set` changes, against the unchanged file."}
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco run examples/runpod-vs-4x3090.yaml
    - "tco run examples/runpod-vs-4x3090.yaml --set 'horizon=5 years'"

best:
  operands: FILE
  summary: "Search for the best plan: what goes where, and when"
  details: >-
    It tries which stream goes to which option, how many machines to own or reserve with the peaks sent on, and when
    or on what rule to switch. The exit status is 1 if no plan is feasible.
  flags:
    - {name: budget, value: MONEY, help: "The most cash up front, with every input at its median; also for what a switch buys."}
    - {name: risk, value: PERCENTILE, help: "Minimise this percentile of the total, such as 90, in place of its mean."}
    - {name: output, value: FILE, letter: o, help: "Write the scenario there, with the plans as options."}
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco best examples/three-kinds-of-work.yaml
    - tco best examples/buy-or-wait.yaml --risk 90 -o plans.yaml

explain:
  operands: "FILE [OPTION]"
  summary: "Show the base case month by month, as quantity × price"
  details: >-
    The base case has every input at its median, and comes from the same code as the trials. Text shows months that
    are alike once; CSV has a row for every payment.
  flags:
    - {name: format, value: text|csv, help: What to print (default text).}
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *lang
  examples:
    - tco explain examples/runpod-vs-4x3090.yaml rig

check:
  operands: FILE
  summary: "Validate a scenario, and show how each value was read"
  details: >-
    It runs no trials. Errors are reported all at once, with exit status 2.
  flags:
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *lang
  examples:
    - tco check examples/runpod-vs-4x3090.yaml

sweep:
  operands: FILE
  summary: "Vary one or two inputs, and show who wins"
  details: >-
    One axis gives each option's cost at each step, and two give a map. A number without a unit takes the scenario's.
  flags:
    - {name: vary, value: "PATH=VALUES", repeats: true, help: "FROM..TO, FROM..TO:STEPS, or a list such as a,b,c. Once or twice."}
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - "tco sweep examples/runpod-vs-4x3090.yaml --vary horizon=1..5"
    - "tco sweep examples/runpod-vs-4x3090.yaml --vary options.rig.gpus=1,2,4"

solve:
  operands: FILE
  summary: Find the value of an input at which the answer flips
  details: >-
    It reports every crossing of the expected totals in the range searched. Without `--for`, it lists the nearest flip
    of each main input.
  flags:
    - {name: for, value: PATH, help: The input.}
    - {name: between, value: "A,B", help: Compare these two options alone. Two numbers are a range.}
    - {name: range, value: FROM..TO, help: "Where to search (default: up to 100 times the value)."}
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco solve examples/runpod-vs-4x3090.yaml --for workload.users

sensitivity:
  operands: FILE
  summary: "Show what drives the answer, and what to measure first"
  details: >-
    It gives a tornado and Sobol indices of the gap between the two best options, and what it is worth to learn each
    input before deciding.
  flags:
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco sensitivity examples/team-2x4090.yaml

stress:
  operands: FILE
  summary: "Try named cases, and find the option of least regret"
  details: >-
    That is the one whose worst shortfall against the best option is smallest. Without `cases` in the scenario, demand
    halves and doubles, rents and API prices fall and rise, resale collapses, and the work ends early.
  flags:
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco stress examples/buy-or-wait.yaml

diff:
  operands: A B
  summary: "Compare two scenarios, records or saved results"
  details: >-
    It shows which inputs changed, what that did to each cost line, and whether the verdict moved. `--set` applies to
    both.
  flags:
    - *format
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco diff examples/forum-prices.yaml examples/runpod-vs-4x3090.yaml

report:
  operands: FILE
  summary: "Write a request for approval as HTML, PDF, Markdown or XLSX"
  details: >-
    Its first page says what to buy and what sum to approve. The options, the budget and the risks follow, and then
    the assumptions. The file's ending picks the format.
  flags:
    - &output {name: output, value: FILE, letter: o, help: The file to write. Required.}
    - *lang
    - {name: record, value: FILE, help: "Also write the decision's record, and put its hash in the report."}
    - &browser {name: browser, value: PROGRAM, help: "The Chromium or Chrome that prints a PDF (default: TCO_BROWSER, or the first on PATH)."}
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
  examples:
    - tco report examples/runpod-vs-4x3090.yaml -o decision.html

record:
  operands: FILE
  summary: "Freeze a decision, so that it can be held to account"
  details: >-
    The record holds the scenario, its prices, the result and a monthly forecast. `tco audit` and `tco diff` take it,
    and its figures never move.
  flags:
    - *output
    - {name: chosen, value: OPTION, help: "The one that you took (default: the recommended one)."}
    - *lang
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
  examples:
    - tco record examples/runpod-vs-4x3090.yaml -o decision.json

audit:
  operands: FILE
  summary: Say whether a decision still holds at the newest prices
  details: >-
    FILE is a record or a scenario. The audit lists every price with its age, and decides anew at the newest ones; the
    exit status is 1 if a price is not fresh or the recommendation flips. With `--actuals` it sets what was paid
    against the forecast, and says what to do; the status is then 1 if the spending has left its
    band, in all or of late, or there is something to do.
  flags:
    - {name: actuals, value: FILE, repeats: true, help: "A sheet of dates and amounts, a FOCUS export or a usage log. Repeatable."}
    - {name: model-file, value: FILE, repeats: true, help: "A GGUF file that a record names and does not hold. Repeatable."}
    - {name: worth, value: AMOUNT, help: "What the machines would fetch today (default: by their `resale`)."}
    - {name: output, value: FILE, letter: o, help: "Write it as HTML, PDF or Markdown."}
    - *browser
    - {name: on, value: DATE, help: The day of the audit (default today).}
    - {name: max-age, value: TIME, help: "Older prices are stale (default 90 days, or their class's own)."}
    - &format-text-json-md {name: format, value: text|json|md, help: What to print (default text).}
    - *timezone
    - *period
    - *request-size
    - *count
    - *set
    - *as-of
    - *snapshots
    - *catalogue
    - *trials
    - *seed
    - *threads
    - *lang
  examples:
    - tco audit examples/forum-prices.yaml --on 2026-11-01

size:
  summary: "Say whether a model fits a machine, and how fast it serves"
  details: >-
    Without `--gpu` it lists the cards that fit. With `--margin`, or `--params` and `--quant` alone, it gives the rule
    of thumb.
  flags:
    - {name: model, value: NAME, help: "From `tco models`, a Hugging Face name, a config.json or a GGUF file."}
    - {name: params, value: "N", help: "In place of a model: billions of parameters."}
    - {name: quant, value: NAME, help: "The weights' format, such as Q4_K_M, FP8 or F16; a GGUF file or a quantized config has its own."}
    - {name: gpu, value: NAME, help: The card.}
    - {name: gpus, value: "N", help: Cards in the machine (default 1).}
    - {name: memory, value: SIZE, help: "That of one card or Mac, if it is not the catalogue's."}
    - {name: input, value: "N", help: Tokens in a prompt (default 512).}
    - {name: output, value: "N", help: Tokens in an answer (default 128).}
    - {name: context, value: "N", help: "Tokens kept for each request (default: those two)."}
    - {name: concurrency, value: "N", help: Requests open at once (default 1).}
    - {name: engine, value: ENGINES, help: "By default, the one that suits the format."}
    - {name: split, value: layer|tensor|dp-attention, help: How the cards share the model.}
    - {name: link, value: LINK, help: "Between the cards: pcie3-x8, nvlink, or a speed."}
    - {name: replicas, value: "N", help: Copies of the model (default 1).}
    - {name: cache, value: f16|fp8|q8_0|q4_0, help: "The KV cache's format."}
    - {name: ram, value: SIZE, help: "System RAM, as in '64 GB'. Alone, it gets the least offload that fits."}
    - {name: ram-bandwidth, value: SPEED, help: "Its peak, as in '80 GB/s' (default: two channels of DDR5-5600)."}
    - {name: offload-experts, value: "N", help: Layers whose experts are in RAM.}
    - {name: offload-layers, value: "N", help: Whole layers that are in RAM.}
    - {name: speculative, value: GAIN, help: "What speculative decoding gains a lone request, as you measured it."}
    - {name: other-models, value: SIZE, help: "Memory that other models take, as in '2 GB'."}
    - {name: benchmark, value: FILE, repeats: true, help: "Calibrate on a benchmark's output. Repeatable."}
    - {name: margin, value: FACTOR, help: For the rule of thumb (default 1.2).}
    - *format-text-json-md
    - *catalogue
    - *lang
  examples:
    - tco size --model llama-3.1-70b --quant Q4_K_M --gpu 3090 --gpus 4
    - tco size --model qwen3-32b --quant FP8 --context 8192 --concurrency 10
    - tco size --model gpt-oss-120b --quant Q4_K_M --gpu 3090 --ram 96
    - tco size --params 7 --quant fp16 --margin 1.2

models:
  operands: "[WORD...]"
  summary: List the GPUs and LLMs that can be named
  details: >-
    Add your own in a YAML file like models/gpus.yaml or models/llms.yaml: name it with `--catalogue` or a scenario's
    `catalogue`, or put it in ~/.local/share/tco/models/.
  flags:
    - *format-text-json-md
    - *catalogue
    - *lang
  examples:
    - tco models
    - tco models h100

workload:
  operands: FILE
  summary: "Turn a usage log or a cloud's bill into a `workload:` block"
  details: >-
    FILE is CSV, JSON or JSON Lines, or a folder of them, compressed or not: the logs of Claude Code, Codex, Gemini
    CLI, Copilot CLI, Cursor, Cline, OpenCode, Bedrock, OpenTelemetry and ccusage; the responses and exports of the
    APIs; or any other with a time and counts of tokens. A FOCUS export gives GPU hours and the rates paid. No prompt
    is printed or kept.
  flags:
    - {name: by, value: model|project|key, help: What gets a stream of its own (default model).}
    - *snapshots
    - {name: format, value: yaml|json, help: What to print (default yaml).}
    - *timezone
    - *period
    - *request-size
    - *count
  examples:
    - tco workload examples/requests.csv

schema:
  summary: "Print the JSON Schema of scenarios, for editors"
  details: >-
    An editor with it completes and checks keys. Units and ranges are for `tco check`.
  examples:
    - tco schema

prices list:
  operands: "[WORD...]"
  summary: List the newest price of each id
  details: >-
    Only prices that have all the words in their id, class, billing or country are listed.
  flags:
    - {name: as-of, value: DATE, help: Leave out later prices (default today).}
    - &format-text-json-csv {name: format, value: text|json|csv, help: What to print (default text).}
    - *snapshots
    - *lang
  examples:
    - tco prices list runpod a100

prices show:
  operands: ID
  summary: "Show a price's history and its sources"
  details: >-
    An API's model shows all its prices.
  flags:
    - *format-text-json-csv
    - *snapshots
    - *lang
  examples:
    - tco prices show gpupoet/rtx3090/used

prices diff:
  operands: "DATE DATE [WORD...]"
  summary: Show the prices that changed between two days
  details: >-
    Words narrow it, as for `list`.
  flags:
    - &format-text-json {name: format, value: text|json, help: What to print (default text).}
    - *snapshots
    - *lang
  examples:
    - tco prices diff 2026-07-31 2026-10-31 runpod

prices calibrate:
  operands: ID
  summary: "Estimate a price's trend and volatility from its history"
  details: >-
    It needs nine prices, four weeks or more apart, over a year.
  flags:
    - *format-text-json
    - *snapshots
    - *lang
  examples:
    - tco prices calibrate electricity/es/household

prices backtest:
  operands: "[CLASS]"
  summary: "Show how often each class's 90 % band has held"
  details: >-
    It tries the band on all price history, yours too, after 6, 12 and 24 months. With CLASS it shows each provider.
  flags:
    - *format-text-json-csv
    - *snapshots
    - *lang
  examples:
    - tco prices backtest gpu-rental

prices import:
  operands: FORMAT FILE
  summary: Add a price list or your own quotes to a snapshot folder
  details: >-
    FORMAT is gpurentalprices, genai-prices, litellm, openrouter, ecb, eurostat, eurostat-business, focus (the GPU rates on a cloud's
    bill), or csv with the columns id, value, unit, date and source.
  flags:
    - &out {name: out, value: DIR, help: "The snapshot folder (default: your own, which every command reads)."}
    - {name: date, value: DATE, help: When a file without dates was current.}
    - {name: replace, help: Overwrite other prices for the same id and date.}
  examples:
    - tco prices import csv examples/quotes.csv --out my-prices

prices update:
  operands: "[FEED[=ADDRESS]...]"
  summary: Download the newest prices
  details: >-
    This is the only command that uses the network. It fetches every feed that `import` reads, or those named, each
    from its usual address or from a mirror. The exit status is 3 if one failed.
  flags:
    - *out
    - {name: timeout, value: SECONDS, help: For each of three attempts (default 60).}
  examples:
    - tco prices update
    - tco prices update ecb gpurentalprices
