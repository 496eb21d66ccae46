#pragma once

// What a request keeps in memory, in bytes.

#include "sizing/deployment.hpp"

namespace tco {

/// One request's KV cache and states, over all the cards that hold a part or a copy of them.
double cache_bytes(const Deployment& deployment, double tokens);

/// The same with the engine's rounding and spare cells: what the request really takes.
double held_bytes(const Deployment& deployment, double tokens);

/// What a step of generation reads and writes of them.
double cache_traffic(const Deployment& deployment, double tokens);

/// The tokens in one of vLLM's blocks, which it makes large enough to hold one layer's state.
double block_tokens(const Deployment& deployment);

}  // namespace tco
