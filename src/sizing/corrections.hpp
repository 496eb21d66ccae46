#pragma once

#include <vector>

#include "sizing/catalogue.hpp"
#include "sizing/measurement.hpp"
#include "sizing/speed.hpp"

namespace tco {

/// The measurements that are of this model, as far as the file says. It reports the others. An engine that was left
/// open becomes the one measured.
std::vector<Measurement> measurements_of(Deployment& deployment, const BenchmarkFile& file, const Catalogue& catalogue,
                                         Diagnostics& diagnostics);

/// Makes the model agree, at each batch size, with the measurement that is most like requests of these lengths.
Corrections corrections_from(const Deployment& deployment, const std::vector<Measurement>& measurements, double input,
                             double output);

}  // namespace tco
