#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <variant>
#include <vector>

#include "core/date.hpp"
#include "core/diagnostic.hpp"
#include "core/value_id.hpp"
#include "scenario/model/finance.hpp"
#include "scenario/model/workload.hpp"
#include "sizing/deployment.hpp"
#include "sizing/measurement.hpp"

// One way to serve the workload. Periods are whole months; `keys.cpp` says what each field means.
namespace tco {

/// The cost lines that the model posts to. A user's own costs may not take these names.
namespace line {
inline constexpr std::string_view kPurchase = "purchase";
inline constexpr std::string_view kResale = "resale";
inline constexpr std::string_view kResidual = "residual";
inline constexpr std::string_view kElectricity = "electricity";
inline constexpr std::string_view kCooling = "cooling";
inline constexpr std::string_view kMaintenance = "maintenance";
inline constexpr std::string_view kFailures = "failures";
inline constexpr std::string_view kRental = "rental";
inline constexpr std::string_view kUpfront = "upfront";
inline constexpr std::string_view kStorage = "storage";
inline constexpr std::string_view kEgress = "egress";
inline constexpr std::string_view kTokens = "tokens";
inline constexpr std::string_view kSubscription = "subscription";
inline constexpr std::string_view kCommitment = "commitment";
inline constexpr std::string_view kStaff = "staff";
inline constexpr std::string_view kOverflow = "overflow";
// These are free for the user's own costs while the scenario does not use what posts to them.
inline constexpr std::string_view kTax = "tax";
inline constexpr std::string_view kFinancing = "financing";
inline constexpr std::string_view kOwned = "owned";
inline constexpr std::string_view kDowntime = "downtime";
inline constexpr std::array kAll = {kPurchase,     kResale,     kResidual, kElectricity, kCooling, kMaintenance,
                                    kFailures,     kRental,     kUpfront,  kStorage,     kEgress,  kTokens,
                                    kSubscription, kCommitment, kStaff,    kOverflow};
}  // namespace line

struct Throughput {
  std::optional<ValueId> prompt;
  ValueId batched;
  ValueId single;
  bool has_batched = false;  ///< Written under its own key, not taken from the other.
  bool has_single = false;
};

struct Benchmark {
  std::string source;  ///< The tools and the files.
  std::vector<Measurement> measurements;
  std::optional<Date> date;
  std::optional<std::string> engine_version;
  std::optional<double> watts;
  std::optional<double> recovery_seconds;
};

struct Machines {
  double gpus = 1;
  std::optional<Throughput> throughput;
  ValueId max_load;
  ValueId job_speed;
  double min_machines = 1;
  std::optional<double> max_machines;
  std::optional<Gpu> gpu{};
  std::optional<Deployment> deployment{};  ///< With a context of 0 if the requests are to decide it.
  std::optional<Benchmark> benchmark{};
};

struct Resale {
  ValueId share;
  ValueId initial;
  std::size_t after = 1;
};

struct Energy {
  ValueId load;
  ValueId idle;
  ValueId price;
  std::optional<Curve> tariff;
  std::optional<ValueId> pue;
};

struct Failures {
  ValueId rate;
  ValueId cost;
  std::size_t warranty = 0;
  std::optional<ValueId> downtime{};
  std::optional<ValueId> downtime_cost{};
};

struct OnPrem {
  Machines machines;
  std::vector<NamedValue> purchase;
  std::size_t lifetime = 1;
  std::optional<Resale> resale;
  std::optional<Energy> energy;
  std::optional<ValueId> maintenance;
  std::optional<Failures> failures;
  std::optional<double> max_power;
  std::optional<Financing> financing;
  std::optional<AlreadyOwned> already_owned;

  [[nodiscard]] bool is_leased() const { return financing && financing->payment; }
};

struct Commitment {
  ValueId minimum;
  std::size_t term = 1;
};

struct Interruptions {
  ValueId rate;
  ValueId lost;
};

struct Storage {
  ValueId size;
  ValueId price;
};

struct Egress {
  ValueId volume;
  ValueId price;
  ValueId free;
};

enum class Billing { hourly, always_on, reserved, serverless };

struct Cloud {
  Machines machines;
  Billing billing = Billing::hourly;
  ValueId rate;
  std::size_t term = 1;
  std::optional<ValueId> upfront;
  std::optional<ValueId> idle_timeout;
  std::optional<ValueId> cold_start;
  std::optional<Interruptions> interruptions;
  std::optional<Storage> storage;
  std::optional<Egress> egress;
  std::optional<Commitment> commitment;

  /// Whether machines are paid for only while there is work.
  [[nodiscard]] bool is_elastic() const { return billing == Billing::hourly || billing == Billing::serverless; }
};

struct Subscription {
  ValueId price;
  std::vector<bool> covers;  ///< By stream.
  std::optional<ValueId> allowance;
};

struct Api {
  std::optional<ValueId> input_price;
  std::optional<ValueId> output_price;
  std::optional<ValueId> cached_price;
  std::optional<ValueId> request_price;
  ValueId batch_discount;
  ValueId output_factor;
  std::optional<Subscription> subscription;
  std::optional<Commitment> commitment;
  std::optional<LatencyTarget> latency;  ///< As the user measured it.
  std::optional<double> context;

  [[nodiscard]] bool has_prices() const { return input_price || output_price || request_price; }
};

struct Staff {
  std::optional<ValueId> setup;
  std::optional<ValueId> time;
  ValueId rate;
};

/// A cost line of the user's own.
struct OwnCost {
  enum class Basis { dated, time, machine_time, power_time, request, token };

  std::string name;
  ValueId value;
  Basis basis = Basis::dated;
  std::size_t first = 0;  ///< The `t` of the first payment or, for a running cost, of its start.
  std::optional<std::size_t> every;
  std::optional<std::size_t> until;
};

struct Option {
  std::string name;
  Position where;
  std::variant<OnPrem, Cloud, Api> source;
  std::optional<Staff> staff;
  std::vector<OwnCost> costs;
  std::optional<std::size_t> overflow;  ///< Another option's index.
  std::optional<std::size_t> jobs_on;
  std::optional<Quantity> quality;
  std::vector<std::string> meets;

  [[nodiscard]] const OnPrem* on_prem() const { return std::get_if<OnPrem>(&source); }
  [[nodiscard]] const Cloud* cloud() const { return std::get_if<Cloud>(&source); }
  [[nodiscard]] const Api* api() const { return std::get_if<Api>(&source); }

  /// Null for an API.
  [[nodiscard]] const Machines* machines() const {
    if (const OnPrem* owned = on_prem()) return &owned->machines;
    if (const Cloud* rented = cloud()) return &rented->machines;
    return nullptr;
  }

  [[nodiscard]] std::string_view kind() const { return kKinds[source.index()]; }
  static constexpr std::array<std::string_view, 3> kKinds = {"on-prem", "cloud", "api"};
};

}  // namespace tco
