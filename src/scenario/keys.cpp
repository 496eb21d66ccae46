#include "scenario/keys.hpp"

#include <array>

#include "core/ranges.hpp"
#include "sizing/memory.hpp"

namespace tco {
namespace {

using Type = Key::Type;
using Keys = std::vector<Key>;
using Text = std::string_view;

Key uncertain(Text name, const ValueKind& kind, Text help) {
  return {.name = name, .kind = &kind, .help = help, .search = Key::Search::usual};
}
Key known(Text name, const ValueKind& kind, Text help) {
  return {.name = name, .type = Type::known, .kind = &kind, .help = help};
}
Key other(Text name, Type type, Text help) { return {.name = name, .type = type, .help = help}; }
Key word(Text name, std::vector<Text> words, Text help) {
  return {.name = name, .type = Type::text, .words = std::move(words), .help = help};
}
Key group(Text name, const Section& section, Text help, Type type = Type::section) {
  return {.name = name,
          .type = type,
          .section = &section,
          .help = help,
          .is_in_label = type == Type::section || type == Type::list};
}
Key named(Text name, const ValueKind& kind, Text help) {
  return {.name = name,
          .type = Type::named_values,
          .kind = &kind,
          .help = help,
          .search = Key::Search::usual,
          .is_in_label = false};
}

template <class Fact>
Key with(Fact Key::*fact, std::type_identity_t<Fact> value, Key key) {
  key.*fact = value;
  return key;
}
Key required(Key key) { return with(&Key::is_required, true, std::move(key)); }
Key by_default(Text text, Key key) { return with(&Key::default_text, text, std::move(key)); }
Key searched(Key::Search search, Key key) { return with(&Key::search, search, std::move(key)); }
Key without_vat(Key key) { return with(&Key::takes_vat, false, std::move(key)); }
Key threshold(Key key) { return with(&Key::is_threshold, true, without_vat(std::move(key))); }
Key in_label(bool is_named, Key key) { return with(&Key::is_in_label, is_named, std::move(key)); }

Keys only_for(unsigned option_kinds, Keys keys) {
  for (Key& key : keys) key.option_kinds = option_kinds;
  return keys;
}

Keys joined(std::initializer_list<Keys> parts) {
  Keys all;
  for (const Keys& part : parts) append(all, part);
  return all;
}

// clang-format off
Keys movement_and_provenance() {
  static const Section jumps{"{rate: 1.3 /year, size: -15 to 25 %}", "", {
      required(known("rate", kinds::kJumpRate, "How often the value steps.")),
      required(known("size", kinds::kJumpSize, "The 90 % interval of one step."))}};
  return {
      with(&Key::is_trend, true, uncertain("trend", kinds::kChange, "The expected change, apart from jumps.")),
      known("volatility", kinds::kVolatility, "The yearly standard deviation of the logarithm."),
      known("half_life", kinds::kHalfLife, "How fast the effect of volatility fades."),
      group("jumps", jumps, "Sudden steps."),
      other("moves", Type::text, "A calibrated movement, such as `gpu-rental`; the id of a dated price to move with; or `none`."),
      other("snapshot", Type::text, "The id of a dated price, in place of a number."),
      other("tracks", Type::text, "The id of a dated price that an audit compares this one with."),
      word("vat", {"added", "included", "none"}, "Whether `tax.vat` comes on top of this price; `added` if absent, unless its snapshot says otherwise."),
      other("date", Type::date, "When the figure was seen."),
      other("source", Type::text, "Where the figure was seen."),
      other("note", Type::text, "A remark that is kept with the figure.")};
}

Keys value_keys() {
  return joined({{
      with(&Key::holds_quantity, true, other("value", Type::text, "A quantity, or a 90 % interval such as `500 to 800 EUR`.")),
      other("uniform", Type::list, "`[min, max]`."),
      other("triangular", Type::list, "`[min, mode, max]`."),
      other("pert", Type::list, "`[min, mode, max]`."),
      other("normal", Type::list, "`[mean, sd]`."),
      other("choice", Type::list, "One of these."),
      other("weights", Type::list, "The odds of each entry of `choice`; equal if absent."),
      other("by_month", Type::list, "A known schedule; the last entry holds on."),
      other("by_year", Type::list, "The same, by year."),
      other("use", Type::text, "The name of an assumption.")},
      movement_and_provenance()});
}

const Section& model() {
  static const Section section{"llama-3.1-8b", "name", {
      other("name", Type::text, "An id from `tco models`, a Hugging Face name, or a `config.json`."),
      other("parameters", Type::text, "For any other dense model: `70B`.")}};
  return section;
}

const Section& latency() {
  static const Section section{"{first_token: 2 s, speed: 15 tokens/s}", "", {
      known("first_token", kinds::kDuration, "The longest wait for it."),
      known("speed", kinds::kSpeed, "The slowest output of one request."),
      known("percentile", kinds::kPercentile, "The share of the busiest hour's requests that get both; 95 if absent.")}};
  return section;
}

Keys timeline_keys() {
  return {
      known("from", kinds::kPeriod, "It starts after this time; 0 if absent."),
      known("until", kinds::kPeriod, "It stops at this time."),
      uncertain("ramp", kinds::kPeriod, "It rises evenly to its full amount in this time."),
      uncertain("growth", kinds::kChange, "In place of the workload's, and counted from the scenario's first month."),
      other("requires", Type::list, "Conditions, beside the workload's.")};
}

const Section& workload() {
  static const Section stream{"{requests: 5000 /day, input: 1200 tokens, output: 350 tokens}", "", joined({{
      required(uncertain("requests", kinds::kRequestRate, "The average rate over a whole week.")),
      required(uncertain("input", kinds::kTokens, "Input tokens of a request.")),
      required(uncertain("output", kinds::kTokens, "Output tokens of a request.")),
      by_default("0 %", uncertain("cached", kinds::kShare, "The input tokens that hit a prompt cache.")),
      other("curve", Type::curve, "How the requests spread over the week, as in `Mon-Fri 9-17`; flat if absent."),
      other("batch", Type::flag, "The requests can wait: batch prices on an API, job hours on machines."),
      group("model", model(), "In place of the workload's."),
      other("quantization", Type::text, "In place of the workload's."),
      known("context", kinds::kContext, "In place of the workload's."),
      group("latency", latency(), "In place of the workload's."),
      known("quality", kinds::kQuality, "In place of the workload's.")}, timeline_keys()})};
  static const Section section{"{jobs: {fine-tuning: 40 h/month}}", "", {
      uncertain("users", kinds::kUsers, "What `/user` multiplies by."),
      group("traffic", stream, "Streams of requests.", Type::named_sections),
      named("jobs", kinds::kJob, "Machine time that can wait within its month."),
      uncertain("growth", kinds::kChange, "The growth of requests and jobs."),
      uncertain("until", kinds::kPeriod, "When all the work ends, if that may be before the horizon."),
      other("seasonality", Type::list, "Twelve weights on requests and jobs, January first."),
      group("model", model(), "What is served, for options that name their `gpu`."),
      other("quantization", Type::text, "The format of its weights, such as `Q4_K_M` or `FP8`; required with `gpu`."),
      known("context", kinds::kContext, "The longest request; the longest stream's input and output if absent."),
      searched(Key::Search::if_asked, named("other_models", kinds::kMemory, "Embedding or speech models that share a machine's cards.")),
      group("latency", latency(), "What every option must meet in the busiest hour."),
      known("quality", kinds::kQuality, "The least `quality` that an option may have."),
      other("requires", Type::list, "Conditions that every option's `meets` must hold.")}};
  return section;
}

Keys machine_keys() {
  static const Section throughput{"{prompt: 1200 tokens/s, batched: 150 tokens/s, single: 17 tokens/s}", "batched", {
      uncertain("prompt", kinds::kThroughput, "Reading input; it takes no time if absent."),
      uncertain("batched", kinds::kThroughput, "Output at full batch; `single` if absent."),
      uncertain("single", kinds::kThroughput, "Output of a lone request; `batched` if absent.")}};
  static const Section benchmark{"bench.md", "file", {
      required(other("file", Type::list, "The output of llama-bench, llama-batched-bench or `vllm bench serve`; or several.")),
      other("date", Type::date, "When it was run."),
      other("engine_version", Type::text, "What was run."),
      known("watts", kinds::kWatts, "At the wall, under load; it stands in for an estimate of `power.load`."),
      known("recovery", kinds::kDuration, "From a restart to the first answer; for the report.")}};
  return only_for(takes::kOnPrem | takes::kCloud, {
      by_default("1", known("gpus", kinds::kCount, "GPUs in a machine: what `/GPU` multiplies by.")),
      other("gpu", Type::text, "The card, from `tco models`. With it, memory is checked, and speed and power are estimated."),
      word("engine", {kEngineNames.begin(), kEngineNames.end()}, "llama.cpp for GGUF formats and unified memory, else vllm, if absent."),
      word("split", {kSplitNames.begin(), kSplitNames.end()}, "How cards share a model; by tensor in a server, if they can."),
      other("link", Type::text, "Between the cards: `pcie3-x8`, `nvlink` or a speed; the card's best slot if absent."),
      known("replicas", kinds::kCount, "Copies of the model in a machine, each on its own cards; 1 if absent."),
      word("cache", {kCacheNames.begin(), kCacheNames.end()}, "The format of the KV cache; the engine's usual one if absent."),
      group("benchmark", benchmark, "Measurements on this machine, which correct the estimates."),
      group("throughput", throughput, "One machine's speed; required with traffic, unless it is estimated."),
      by_default("80 %", searched(Key::Search::if_asked, uncertain("max_load", kinds::kMaxLoad, "No hour may load a machine past this; `latency` finds its own."))),
      by_default("100 %", uncertain("job_speed", kinds::kJobSpeed, "Jobs take their time divided by this.")),
      known("min_machines", kinds::kCount, "The fewest machines; 1 if absent, or 0 for `hourly` and `serverless`."),
      known("max_machines", kinds::kCount, "The option is infeasible past this, unless it has `overflow`."),
      known("spare_machines", kinds::kCount, "Idle machines beside those needed; not for `hourly` or `serverless`."),
      other("overflow", Type::text, "The cloud or API option that takes the load beyond `max_machines`.")});
}

Keys on_prem_keys() {
  static const Section resale{"{share: 30 %, after: 3 years}", "share", {
      required(searched(Key::Search::share_of_price, without_vat(uncertain("share", kinds::kResale, "What a machine fetches at the age `after`.")))),
      known("after", kinds::kPeriod, "That age; `lifetime` if absent."),
      by_default("85 %", uncertain("initial", kinds::kResaleShare, "What it fetches on the day it is bought."))}};
  static const Section power{"{load: 1400 W, idle: 160 W}", "load", {
      required(uncertain("load", kinds::kPower, "While it works.")),
      by_default("0 W", searched(Key::Search::if_asked, uncertain("idle", kinds::kPower, "While it waits.")))}};
  static const Section cooling{"{pue: 1.3}", "", {
      required(uncertain("pue", kinds::kPue, "The site's power over the machines' power."))}};
  static const Section downtime{"{time: 3 days, cost: 200 EUR/h}", "time", {
      required(uncertain("time", kinds::kDuration, "From a failure until the machine works again, under warranty too.")),
      without_vat(uncertain("cost", kinds::kHourlyLoss, "What an hour without one machine costs you."))}};
  static const Section owned{"{age: 18 months, worth: 1800 EUR}", "", {
      required(known("age", kinds::kPeriod, "It counts towards `lifetime`, which is this and the horizon if absent.")),
      required(without_vat(uncertain("worth", kinds::kAmount, "What selling one machine today would bring."))),
      uncertain("paid", kinds::kAmount, "What one cost, for `maintenance` and tax; `purchase` if absent."),
      by_default("1", known("machines", kinds::kCount, "How many."))}};
  static const Section financing{"{kind: loan, rate: 7.5 %/year, term: 3 years}", "", {
      required(word("kind", {"loan", "lease"}, "A leased machine is never owned, and goes back after `term`.")),
      required(known("term", kinds::kPeriod, "From each purchase.")),
      known("every", kinds::kPeriod, "Between payments; a month if absent, or a year for a `payment` per year."),
      uncertain("rate", kinds::kInterest, "Required for a loan: its nominal interest."),
      uncertain("down_payment", kinds::kShare, "For a loan: the share of the price that is not borrowed; 0 if absent."),
      uncertain("payment", kinds::kLeasePayment, "Required for a lease: each payment for one machine."),
      other("in_advance", Type::flag, "For a lease: payments come at the start of each period, not at its end.")}};
  static const Section failures{"{rate: 8 %/GPU/year, cost: 600 EUR}", "", {
      required(uncertain("rate", kinds::kEventRate, "One machine's failures.")),
      required(uncertain("cost", kinds::kAmount, "The cost of one failure.")),
      by_default("0 months", known("warranty", kinds::kPeriod, "Failures are free until this age.")),
      group("downtime", downtime, "The time that a failure costs.")}};
  static const Section lead_time{"{time: 3 months, meanwhile: cloud}", "time", {
      required(known("time", kinds::kPeriod, "From paying for the first machines until they work.")),
      other("meanwhile", Type::text, "The cloud or API option that does the work until then.")}};
  return only_for(takes::kOnPrem, {
      required(in_label(true, with(&Key::may_be_one_value, true, named("purchase", kinds::kPurchase, "One machine's price: an amount, or named amounts.")))),
      known("lifetime", kinds::kPeriod, "When a machine is sold and replaced; the horizon if absent."),
      group("resale", resale, "What a machine sells for; if absent, its worth falls evenly to 0 over `lifetime`."),
      group("financing", financing, "A loan or a lease, on every machine that is bought."),
      group("owned", owned, "Machines that you already have; `purchase` is then the price of further ones."),
      group("lead_time", lead_time, "The wait for the first machines."),
      group("power", power, "One machine's power at the wall."),
      uncertain("electricity", kinds::kElectricity, "Required with `power`."),
      other("tariff", Type::curve, "Multipliers on the price of electricity, by hour."),
      group("cooling", cooling, "Power for cooling."),
      uncertain("maintenance", kinds::kMaintenance, "One machine's upkeep."),
      group("failures", failures, "Repairs."),
      known("max_power", kinds::kWatts, "What the site's circuit can supply, for all machines at their peak.")});
}

Keys cloud_keys() {
  static const Section interruptions{"{rate: 2 /day, lost: 20 min}", "", {
      required(uncertain("rate", kinds::kEventRate, "How often a running machine is taken away.")),
      required(uncertain("lost", kinds::kDuration, "The billed time lost each time."))}};
  static const Section storage{"{size: 200 GB, price: 0.07 USD/GB/month}", "", {
      required(uncertain("size", kinds::kData, "For the whole option.")),
      required(uncertain("price", kinds::kStoragePrice, "Billed while machines are stopped too."))}};
  static const Section egress{"{volume: 500 GB/month, price: 0.09 USD/GB}", "", {
      required(uncertain("volume", kinds::kDataRate, "For the whole option.")),
      required(uncertain("price", kinds::kDataPrice, "For what is not free.")),
      by_default("0 GB/month", uncertain("free", kinds::kDataRate, "The free allowance."))}};
  return only_for(takes::kCloud, {
      by_default("hourly", word("billing", {"hourly", "always-on", "reserved", "serverless"}, "Which hours are billed.")),
      required(uncertain("rate", kinds::kMachineRate, "One machine's rent; with several GPUs, say `/GPU` or `/machine`.")),
      known("term", kinds::kPeriod, "Required for `reserved`."),
      uncertain("upfront", kinds::kAmount, "For `reserved`: one machine's fee for a whole term."),
      uncertain("idle_timeout", kinds::kDuration, "For `serverless`, and required with traffic: billed time after a request."),
      uncertain("cold_start", kinds::kDuration, "For `serverless`: billed time to wake a machine; 0 if absent."),
      group("interruptions", interruptions, "For spot machines."),
      group("storage", storage, "Disks."),
      group("egress", egress, "Data sent out.")});
}

Keys api_keys() {
  static const Section prices{"{input: 0.13 USD/Mtok, output: 0.40 USD/Mtok}", "", joined({{
      uncertain("input", kinds::kApiTokenPrice, "Input tokens."),
      uncertain("output", kinds::kApiTokenPrice, "Output tokens."),
      uncertain("cached", kinds::kApiTokenPrice, "Cached input tokens; `input` if absent."),
      uncertain("request", kinds::kApiRequestPrice, "A fee for each request.")},
      movement_and_provenance()})};
  static const Section subscription{"{price: 20 USD/user/month}", "", {
      required(uncertain("price", kinds::kMonthlyMoney, "The plan or the seats.")),
      other("covers", Type::list, "The streams that it pays for; all if absent."),
      uncertain("allowance", kinds::kMonthlyMoney, "How much of them, at `prices`; no limit if absent.")}};
  return only_for(takes::kApi, {
      group("prices", prices, "The price list. `snapshot`, `tracks`, movement, `date` and `source` here apply to all four."),
      by_default("0 %", uncertain("batch_discount", kinds::kShare, "Comes off the whole bill of `batch` streams.")),
      by_default("1", uncertain("output_factor", kinds::kFactor, "Scales billed output, for reasoning tokens.")),
      group("subscription", subscription, "A flat fee in place of token prices."),
      group("latency", latency(), "As you measured it, to hold against the workload's.")});
}

Key routes(Text help) { return required(with(&Key::type, Type::routes, named("route", kinds::kShare, help))); }

Keys mix_keys() {
  static const Section when{"{spend: 3000 EUR/month, for: 3 months}", "", {
      threshold(known("spend", kinds::kMonthlyMoney, "The step is taken once the mix's running costs are above this.")),
      known("for", kinds::kPeriod, "With `spend`: for so many months in a row; one if absent."),
      other("value", Type::text, "In place of `spend`: the path of a price, an exchange rate or an amount of work."),
      threshold(known("below", kinds::kAnything, "With `value`: the step is taken once it is below this.")),
      threshold(known("above", kinds::kAnything, "Or once it is above this."))}};
  static const Section step{"{at: 6 months, route: rig}", "", {
      searched(Key::Search::usual, known("at", kinds::kPeriod, "When the step is taken or, beside `when`, the latest time.")),
      group("when", when, "A rule that each trial applies to its own past."),
      routes("The routes from then on."),
      uncertain("cost", kinds::kAmount, "Paid at the step, in the line `switch`.")}};
  return only_for(takes::kMix, {
      routes("One member for all the work, or one for each stream and job. Shares such as `{api: 20 %, rig: rest}` may stand for a member."),
      group("then", step, "Steps, taken in order and once each.", Type::list)});
}

const Section& option() {
  static const Section commitment{"{minimum: 700 USD/month, term: 12 months}", "", {
      required(uncertain("minimum", kinds::kMonthlyMoney, "Each month's `rental` or `tokens` is topped up to this.")),
      by_default("1 month", known("term", kinds::kPeriod, "How long it binds.")),
      known("settled", kinds::kPeriod, "The minimum is held against the sum over each such period; a month if absent.")}};
  static const Section staff{"{setup: 16 h, time: 2 h/month, rate: 45 EUR/h}", "", {
      uncertain("setup", kinds::kStaffHours, "Once, at the start."),
      uncertain("time", kinds::kStaffTime, "Every month."),
      required(without_vat(uncertain("rate", kinds::kStaffRate, "What an hour costs.")))}};
  static const Section section{"{kind: cloud, rate: 0.79 USD/h}", "", joined({
      {required(word("kind", {"on-prem", "cloud", "api", "mix"}, "Buy machines, rent them, pay for tokens, or send the work to other options.")),
       other("like", Type::text, "Another option, whose keys this one starts from. The values that stay have the same draws.")},
      machine_keys(), on_prem_keys(), cloud_keys(), api_keys(), mix_keys(),
      only_for(takes::kCloud | takes::kApi, {
          group("commitment", commitment, "A minimum spend; not with `reserved`."),
          uncertain("discount", kinds::kShare, "Comes off `rental` or `tokens`, before any commitment."),
          uncertain("fee", kinds::kShare, "A reseller's share, on top of what is left.")}),
      only_for(takes::kSuppliers, {
          other("part", Type::flag, "It is only a member of mixes, or takes another's work, and is not compared."),
          other("jobs_on", Type::text, "The cloud option that runs this option's jobs."),
          group("model", model(), "In place of the workload's and the streams'; on an API, a label."),
          other("quantization", Type::text, "In place of the workload's and the streams'; on an API, a label."),
          known("context", kinds::kContext, "In place of the workload's and the streams'; on an API, the most that it takes."),
          known("quality", kinds::kQuality, "Its score in your own evaluation."),
          other("meets", Type::list, "The conditions that it holds, such as `eu-residency`.")}),
      {group("staff", staff, "People's time, for the whole option."),
       named("costs", kinds::kOwnCost, "Cost lines of your own; the unit says how each is charged.")}})};
  return section;
}

}  // namespace

const Section& sections::scenario() {
  static const Section correlation{"{between: [a, b], rho: 0.6}", "", {
      required(other("between", Type::list, "Two values, each by assumption name or dotted path.")),
      required(known("rho", kinds::kCorrelation, "Links their draws, their trends and their monthly shocks."))}};
  static const Section tax{"{rate: 25 %, depreciation: 5 years}", "", {
      uncertain("rate", kinds::kShare, "On profit: costs and depreciation are deducted at it."),
      other("depreciation", Type::list, "A period for a straight line, `macrs-3`, `macrs-5`, `macrs-7`, or shares by year; a straight line over `lifetime` if absent."),
      uncertain("gains_rate", kinds::kShare, "On the gain or loss when a machine is sold; `rate` if absent."),
      searched(Key::Search::usual, known("vat", kinds::kShare, "VAT that you cannot recover, on top of every price but staff's."))}};
  static const Section simulation{"{trials: 100000, seed: 1}", "", {
      by_default("100000", known("trials", kinds::kCount, "How many futures are drawn.")),
      by_default("1", other("seed", Type::text, "A whole number; the same seed gives the same result."))}};
  static const Section section{"horizon: 3 years", "", {
      word("format", {"1"}, "The version of this format."),
      other("name", Type::text, "The title; the file's name if absent."),
      other("description", Type::text, "A few sentences on the decision."),
      other("extends", Type::text, "Another scenario, merged under this one."),
      other("catalogue", Type::text, "A file of your own GPUs and models."),
      other("as_of", Type::date, "The decision's date; today if absent."),
      other("currency", Type::text, "Of every result; required if the file uses more than one."),
      word("decimal", {"point", "comma"}, "The decimal mark of this file."),
      required(searched(Key::Search::usual, known("horizon", kinds::kPeriod, "How far ahead costs are counted."))),
      by_default("0 %/year", searched(Key::Search::from_zero, uncertain("discount_rate", kinds::kChange, "Turns payments into present values."))),
      group("tax", tax, "Makes every result one after tax."),
      in_label(true, named("exchange", kinds::kExchangeRate, "The price of each other currency, by its code; from the snapshots if absent.")),
      named("assumptions", kinds::kAnything, "Values that several keys share through `{use: name}`."),
      group("correlations", correlation, "Values that move together.", Type::list),
      other("cases", Type::changes, "For `tco stress`: paths and their new values, as in `{workload: x0.5, horizon: 2 years}`."),
      group("simulation", simulation, "The Monte Carlo run."),
      in_label(false, group("workload", workload(), "The work that every option must serve.")),
      required(group("options", option(), "The alternatives.", Type::named_sections))}};
  return section;
}

const Section& sections::value() {
  static const Section section{"{value: 600 EUR}", "value", value_keys()};
  return section;
}

const Section& sections::own_cost() {
  static const Section section{"{value: 600 EUR, at: 2 years}", "value", joined({value_keys(), {
      known("at", kinds::kPeriod, "When an amount is first paid; 0, or `every`, if absent."),
      known("every", kinds::kPeriod, "How often an amount is paid again."),
      known("from", kinds::kPeriod, "When a running cost starts; 0 if absent."),
      known("until", kinds::kPeriod, "Nothing is paid after this.")}})};
  return section;
}

const Section& sections::job() {
  static const Section section{"{value: 40 h/month, model: llama-3.1-8b, method: lora}", "value", joined({value_keys(), {
      group("model", model(), "What is fine-tuned; a machine that is too small for it is ruled out."),
      word("method", {FineTuning::kMethods.begin(), FineTuning::kMethods.end()}, "Required with `model`."),
      by_default("2048 tokens", known("context", kinds::kContext, "The longest sequence."))}, timeline_keys()})};
  return section;
}

const Section& sections::week_curve() {
  static const Section section{"{weekday: [24 weights], weekend: [24 weights]}", "", {
      other("weekday", Type::list, "24 weights for Monday to Friday."),
      other("weekend", Type::list, "24 weights for Saturday and Sunday."),
      other("file", Type::text, "A log of requests, in place of both.")}};
  return section;
}
// clang-format on

const Key* Section::find(std::string_view name) const {
  const auto found = std::ranges::find_if(keys, [&](const Key& key) { return key.name == name; });
  return found == keys.end() ? nullptr : &*found;
}

bool is_form_key(std::string_view name) {
  constexpr std::array<std::string_view, 10> kForms = {"value",  "uniform",  "triangular", "pert", "normal",
                                                       "choice", "by_month", "by_year",    "use",  "snapshot"};
  return contains(kForms, name);
}

}  // namespace tco
