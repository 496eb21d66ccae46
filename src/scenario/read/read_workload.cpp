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

Stream read_stream(Reading& reading, const Cursor& cursor, const Section& section) {
  const Fields fields(reading, cursor, section);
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
  for (const Cursor& stream : fields.entries("traffic", limits::kStreams))
    workload.traffic.push_back(read_stream(reading, stream, *fields.key("traffic").section));
  for (const Cursor& job : fields.entries("jobs", limits::kStreams)) {
    workload.jobs.push_back({job.key, read_value(reading, value_part(job), *fields.key("jobs").kind)});
    if (auto tuning = read_fine_tuning(reading, Fields(reading, other_part(job), sections::job())))
      workload.tuning_jobs.push_back({job.key, std::move(*tuning)});
  }
  workload.growth = fields.optional_value("growth");
  if (const auto list = fields.at("seasonality")) workload.seasonality = read_seasonality(reading, *list);
  reading.model = read_model_choice(reading, fields, {});
  for (const Cursor& other : fields.entries("other_models", limits::kStreams))
    reading.model.other_models += read_known(reading, other, *fields.key("other_models").kind).value_or(0) * kGB;
  workload.latency = read_latency(fields);
  workload.quality = read_quality(reading, fields);
  workload.conditions = read_conditions(reading, fields, "requires");
  return workload;
}

}  // namespace tco
