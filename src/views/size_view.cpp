#include <fmt/format.h>

#include <set>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "sizing/cures.hpp"
#include "sizing/encoder_speed.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string speed_figure(double speed) { return rounded(speed, speed); }

std::string requests_text(const SizeQuestion& question) {
  if (const Llm& llm = question.deployment.llm; llm.is_encoder())
    return llm.task == Llm::Task::speech ? "Transcribing speech"
                                         : fmt::format("Embedding texts of {} tokens", grouped(question.input));
  return fmt::format("{} of {} tokens in and {} out, in a context of {}",
                     counted(static_cast<std::size_t>(question.concurrency), "request"), grouped(question.input),
                     grouped(question.output), grouped(question.deployment.context));
}

Paragraph fit_verdict(const SizeQuestion& question) {
  const Deployment& deployment = question.deployment;
  if (deployment.llm.is_encoder() && question.fits())
    return {"An encoder keeps no cache, and each card has its own copy.", "It fits."};
  const double room = deployment.replicas * std::floor(room_for_requests(deployment, deployment.context));
  const std::string room_text =
      fmt::format("There is room for {} at once.", counted(static_cast<std::size_t>(room), "whole context"));
  if (question.fits())
    return {room_text, deployment.offload.is_used() ? "It fits, with a part in system RAM." : "It fits."};
  const std::string reason = why_it_does_not_fit(deployment, question.concurrency).value_or(Message()).english() + ".";
  if (!question.loads()) return {reason, "It does not fit."};
  if (room == 0) return {reason, "The model loads, but not with so long a context."};
  return {room_text + " Shorter or unfinished requests take less. For all of them, " + reason,
          "The model loads, but not every context fits, so requests may queue."};
}

Table memory_table(const SizeQuestion& question) {
  const Memory memory = Memory::of(question.deployment, question.concurrency);
  const double gpus = question.deployment.gpus;
  Table table{{{"Memory", kLeft}, {"In all"}}};
  if (gpus > 1) table.columns.push_back({"Each card"});
  for (const auto& [name, bytes] : {std::pair("Weights", memory.weights),
                                    {"KV cache", memory.cache},
                                    {"Buffers", memory.buffers},
                                    {"Other models", memory.other_models},
                                    {"Needed", memory.total()},
                                    {"Available", memory.available}}) {
    if (bytes == 0) continue;
    table.rows.push_back({{name, gigabytes_text(bytes)}});
    if (gpus > 1) table.rows.back().cells.push_back(gigabytes_text(bytes / gpus));
  }
  for (const auto& [name, bytes] :
       {std::pair("In system RAM", memory.in_ram), {"Tables read from the disk", memory.tables}}) {
    if (bytes == 0) continue;
    table.rows.push_back({{name, gigabytes_text(bytes)}});
    table.rows.back().cells.resize(table.columns.size(), "");
  }
  return table;
}

/// Output tokens a second or, for an encoder, its own work: alone, and in all.
std::pair<double, double> speeds_of(const SizeQuestion& question) {
  if (!question.deployment.llm.is_encoder())
    return {question.single_speed(),
            question.speed().serve(question.input, question.output, question.concurrency).output_tokens_per_second};
  const EncoderSpeed speed = EncoderSpeed::of(question.deployment, question.input);
  return {speed.single, speed.batched};
}

Paragraph encoder_speed_text(const SizeQuestion& question) {
  const EncoderSpeed speed = EncoderSpeed::of(question.deployment, question.input);
  return {fmt::format(
      "{} {} in batches, and {} for a lone request. Nine times in ten, that is right within a factor of {}.{}",
      speed_figure(speed.batched), question.deployment.llm.task == Llm::Task::speech ? "times real time" : "tokens/s",
      speed_figure(speed.single), plain_number(speed.spread, 2),
      speed.unmeasured ? " The fit has no measurements of " + speed.unmeasured->english() + "." : "")};
}

Table concurrency_table(const SizeQuestion& question) {
  const SpeedModel model = question.speed();
  std::set<double> counts = {question.concurrency};
  for (double count = 1; count <= 256; count *= count < 16 ? 2 : 4) {
    counts.insert(count);
    if (model.serve(question.input, question.output, count).batch < count) break;
  }
  Table table{{{"Requests"}, {"Served at once"}, {"Tokens/s in all"}, {"Tokens/s each"}, {"First token"}}};
  for (const double count : counts) {
    const Serving serving = model.serve(question.input, question.output, count);
    table.rows.push_back({{grouped(count), grouped(serving.batch), speed_figure(serving.output_tokens_per_second),
                           speed_figure(1 / serving.seconds_per_token), seconds_text(serving.first_token_seconds)},
                          count == question.concurrency ? Table::Style::highlight : Table::Style::plain});
  }
  return table;
}

Paragraph how_far_to_trust(const SizeQuestion& question) {
  const SpeedModel model = question.speed();
  const auto factor = [](double spread) { return plain_number(spread, 2); };
  const double largest = model.largest_batch(question.input, question.output);
  std::string text = fmt::format(
      "\"In all\" counts the time for prompts too. "
      "Nine times in ten, a lone request's speed is within a factor of {} of this, and a prompt's within {}.",
      factor(model.generation_spread(1)), factor(model.prompt_spread()));
  if (const auto unmeasured = model.unmeasured(largest); unmeasured && question.corrections.step_time.size() < 2)
    text += model.unmeasured(1) ? fmt::format(" That is wide because the fit has no measurements of {}.",
                                              model.unmeasured(1)->english())
                                : fmt::format(" The fit has no measurements of {}, so allow {} for a batch.",
                                              unmeasured->english(), factor(model.generation_spread(largest)));
  if (!question.deployment.llm.note.empty())
    text += fmt::format(" A note on the model's figures: {}.", question.deployment.llm.note);
  return {text};
}

Json speed_json(const SizeQuestion& question) {
  if (!question.loads()) return nullptr;
  if (const Llm& llm = question.deployment.llm; llm.is_encoder()) {
    const EncoderSpeed speed = EncoderSpeed::of(question.deployment, question.input);
    return {{llm.task == Llm::Task::speech ? "audio_x_realtime" : "prompt_tokens_per_s", speed.batched},
            {"unmeasured", or_null(speed.unmeasured)}};
  }
  const Serving serving = question.speed().serve(question.input, question.output, question.concurrency);
  return {{"output_tokens_per_s", serving.output_tokens_per_second},
          {"single_tokens_per_s", question.single_speed()},
          {"prompt_tokens_per_s", question.input / question.speed().lone_prompt(question.input)},
          {"tpot_ms", 1000 * serving.seconds_per_token},
          {"ttft_ms", 1000 * serving.first_token_seconds},
          {"batch", serving.batch},
          {"unmeasured", or_null(question.speed().unmeasured(serving.batch))}};
}

Json answer_json(const SizeQuestion& question) {
  const Deployment& deployment = question.deployment;
  return {{"gpu", deployment.gpu.id},
          {"gpus", deployment.gpus},
          {"engine", deployment.engine().name},
          {"fits", question.fits()},
          {"reason", or_null(why_it_does_not_fit(deployment, question.concurrency))},
          {"memory", memory_json(deployment, question.concurrency)},
          {"speed", speed_json(question)}};
}

Json question_json(const Deployment& deployment) {
  return {{"format", 1},
          {"model", deployment.llm.id},
          {"parameters", deployment.llm.parameters},
          {"quantization", deployment.quantization.name}};
}

std::optional<bool> fits_by_rule(const Deployment& deployment, double bytes) {
  return deployment.gpu.id.empty() ? std::nullopt : std::optional(bytes <= deployment.gpus * deployment.gpu.usable);
}

Document size_view(const SizeQuestion& question) {
  const Deployment& deployment = question.deployment;
  Document document = {Title{deployment.hardware_text() + ": " + deployment.software_text(), requests_text(question)},
                       fit_verdict(question), memory_table(question)};
  if (!question.loads()) return document;
  if (deployment.llm.is_encoder()) {
    append(document, {Heading{"Estimated speed"}, encoder_speed_text(question)});
    return document;
  }
  const bool is_calibrated = question.corrections.prompt_time || !question.corrections.step_time.empty();
  append(document, {Heading{is_calibrated ? "Speed, calibrated on the benchmark" : "Estimated speed"},
                    concurrency_table(question), how_far_to_trust(question)});
  return document;
}

Document fitting_cards_view(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards) {
  const Deployment& deployment = asked.deployment;
  const Memory memory = Memory::of(deployment, asked.concurrency);
  Document document = {Title{deployment.llm.id + " at " + deployment.quantization.name, requests_text(asked)},
                       Paragraph{fmt::format("The weights take {}, and the KV cache {}.",
                                             gigabytes_text(memory.weights), gigabytes_text(memory.cache))}};
  Table table{{{"GPU", kLeft},
               {"Cards"},
               {"Engine", kLeft},
               {"Needed"},
               {"Available"},
               {deployment.llm.task == Llm::Task::speech ? "× real time alone" : "Tokens/s alone"},
               {"In all"}}};
  for (const SizeQuestion& card : cards) {
    const Memory used = Memory::of(card.deployment, card.concurrency);
    const auto [alone, in_all] = speeds_of(card);
    table.rows.push_back(
        {{card.deployment.gpu.id, grouped(card.deployment.gpus), card.deployment.engine().name,
          gigabytes_text(used.total()), gigabytes_text(used.available), speed_figure(alone), speed_figure(in_all)}});
    if (card.deployment.offload.is_used())
      table.rows.push_back(
          {{"with " + offload_text(card.deployment.offload).english() + " in RAM"}, Table::Style::note});
  }
  append(document, cards.empty() ? Document{Paragraph{"Try fewer bits, a shorter context or more `--gpus`.",
                                                      "No machine of known cards holds it."}}
                                 : Document{Heading{"Cards that fit, with estimated speeds"}, table});
  return document;
}

std::string fitting_cards_json(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards) {
  Json json = question_json(asked.deployment);
  json.update({{"fits", !cards.empty()},
               {"memory", memory_json(asked.deployment, asked.concurrency)},
               {"speed", nullptr},
               {"cards", Json::array()}});
  json["memory"]["available_gb"] = nullptr;
  for (const SizeQuestion& card : cards) json["cards"].push_back(answer_json(card));
  return to_json_text(json);
}

Document rule_of_thumb_view(const Deployment& deployment, double margin) {
  const double bytes = rule_of_thumb(deployment.llm.parameters, deployment.quantization, margin);
  std::string text =
      "This is the rule of thumb. It leaves out the KV cache, which grows with context and concurrency; give `--model` "
      "and no `--margin` for the real sum.";
  if (const auto fits = fits_by_rule(deployment, bytes))
    text = fmt::format("By this it {} {}. {}", *fits ? "fits on" : "does not fit on", deployment.hardware_text(), text);
  return {Paragraph{text, fmt::format("{} parameters × {} bytes × {} = {}", parameters_text(deployment.llm.parameters),
                                      plain_number(deployment.quantization.nominal_bits / 8, 3), plain_number(margin),
                                      gigabytes_text(bytes))}};
}

std::string rule_of_thumb_json(const Deployment& deployment, double margin) {
  const double weights = rule_of_thumb(deployment.llm.parameters, deployment.quantization, 1);
  Json json = question_json(deployment);
  json.update({{"margin", margin},
               {"fits", or_null(fits_by_rule(deployment, weights * margin))},
               {"memory",
                {{"weights_gb", without_noise(weights / kGB)},
                 {"kv_cache_gb", 0},
                 {"total_gb", without_noise(weights * margin / kGB)}}},
               {"speed", nullptr}});
  return to_json_text(json);
}

}  // namespace

Output size_output(const SizeQuestion& question) {
  Json json = question_json(question.deployment);
  json.update(answer_json(question));
  return {size_view(question), to_json_text(json)};
}

Output fitting_cards_output(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards) {
  return {fitting_cards_view(asked, cards), fitting_cards_json(asked, cards)};
}

Output rule_of_thumb_output(const Deployment& deployment, double margin) {
  return {rule_of_thumb_view(deployment, margin), rule_of_thumb_json(deployment, margin)};
}

}  // namespace tco
