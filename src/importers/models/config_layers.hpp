#pragma once

#include <vector>

#include "importers/models/model_keys.hpp"
#include "sizing/llm.hpp"

namespace tco {

/// What a layer has before its feed-forward part or, in Nemotron, in place of one.
enum class Mixer { full, sliding, chunked, linear, mamba, experts_alone, feed_forward_alone };

/// By layer of a `config.json`. Throws InputError.
std::vector<Mixer> read_mixers(const ModelKeys& config);

/// Gives the model its groups of layers and its heads' size, and returns the parameters of those layers' mixers. Throws
/// InputError.
double read_layer_groups(const ModelKeys& config, const std::vector<Mixer>& mixers, Llm& llm);

}  // namespace tco
