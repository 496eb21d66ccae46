#include <numeric>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_quantity.hpp"
#include "scenario/read/read_sizing.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

Timeline read_timeline(Reading& reading, const Fields& fields) {
  Timeline timeline{.from = fields.months("from", 0).value_or(0), .until = fields.months("until", 1)};
  if (const auto ramp = fields.at("ramp")) timeline.ramp = read_draw(reading, *ramp, kinds::kPeriod);
  timeline.growth = fields.optional_value("growth");
  const Cursor& cursor = fields.cursor();
  if (timeline.until && *timeline.until <= timeline.from) {
    reading.error(fields.where("until"), msg::work_ends_before_it_starts(ticked(cursor.key)));
  } else if (timeline.from >= reading.scenario.months) {
    reading.warn(fields.where("from"), msg::work_after_horizon(ticked(cursor.key)));
  }
  return timeline;
}

Job read_job(Reading& reading, const Cursor& cursor) {
  const ValueId hours = read_value(reading, value_part(cursor), kinds::kJob);
  const Fields fields(reading, other_part(cursor), sections::job());
  return {cursor.key, hours, read_timeline(reading, fields), read_conditions(reading, fields, "requires"),
          read_fine_tuning(reading, fields)};
}

/// What the stream asks of an option, where the workload has been read.
void read_needs(Reading& reading, const Fields& fields, const Workload& workload, Stream& stream) {
  const ModelChoice& model = reading.stream_models.emplace_back(read_model_choice(reading, fields, reading.model));
  if (model.llm) stream.model = model.llm->id;
  stream.has_own_latency = fields.has("latency");
  stream.latency = stream.has_own_latency ? read_latency(fields) : workload.latency;
  if (stream.is_batch) {
    fields.refuse("latency", msg::latency_of_batch_stream);
    stream.latency.reset();
  }
  stream.quality = fields.has("quality") ? read_quality(reading, fields) : workload.quality;
  stream.conditions = read_conditions(reading, fields, "requires");
}

Stream read_stream(Reading& reading, const Cursor& cursor, const Fields& fields) {
  Stream stream{cursor.key,
                cursor.key_where,
                fields.value("requests"),
                fields.value("input"),
                fields.value("output"),
                fields.value("cached"),
                read_curve(reading, fields, "curve"),
                fields.flag("batch")};
  if (stream.is_batch) reading.add_setting(*fields.at("batch"), "true");
  if (stream.is_batch && stream.curve) reading.warn(fields.where("curve"), msg::batch_stream_has_curve());
  stream.timeline = read_timeline(reading, fields);
  return stream;
}

std::vector<double> read_seasonality(Reading& reading, const Cursor& written) {
  const auto list = reading.follow_use(written);
  auto weights = list ? read_weights(reading, *list, {12}) : std::nullopt;
  if (!weights || !has_weight(reading, *list, *weights)) return {};
  const double mean = std::accumulate(weights->begin(), weights->end(), 0.0) / kMonthsPerYear;
  std::vector<std::string> shown;
  for (double& weight : *weights) {
    shown.push_back(plain_number(weight));
    weight /= mean;
  }
  reading.add_setting(*list, "[" + join(shown, ", ") + "]");
  return *weights;
}

}  // namespace

Workload read_workload(Reading& reading, const Fields& fields) {
  Workload workload;
  workload.users = fields.optional_value("users");
  reading.has_users = workload.users.has_value();
  std::vector<Fields> streams;
  for (const Cursor& stream : fields.entries("traffic", limits::kStreams))
    workload.traffic.push_back(
        read_stream(reading, stream, streams.emplace_back(reading, stream, *fields.key("traffic").section)));
  for (const Cursor& job : fields.entries("jobs", limits::kStreams)) workload.jobs.push_back(read_job(reading, job));
  if (const auto until = fields.at("until")) workload.until = read_draw(reading, *until, kinds::kPeriod);
  workload.growth = fields.optional_value("growth");
  if (const auto list = fields.at("seasonality")) workload.seasonality = read_seasonality(reading, *list);
  reading.model = read_model_choice(reading, fields, {});
  for (const Cursor& other : fields.entries("other_models", limits::kStreams))
    reading.model.other_models += read_known(reading, other, *fields.key("other_models").kind).value_or(0) * kGB;
  workload.latency = read_latency(fields);
  workload.quality = read_quality(reading, fields);
  workload.conditions = read_conditions(reading, fields, "requires");
  for (std::size_t i = 0; i < streams.size(); ++i) read_needs(reading, streams[i], workload, workload.traffic[i]);
  return workload;
}

}  // namespace tco
