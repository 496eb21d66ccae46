#pragma once

#include <map>
#include <string>
#include <vector>

namespace tco {

struct Link {
  std::string a;
  std::string b;
  double rho = 0;
};

/// A standard normal, as weights on independent standard normals that are known by name.
using Blend = std::map<std::string, double>;

struct Copula {
  std::map<std::string, Blend> blends;  ///< For every name in a link.

  /// For each group whose correlations no data could have, a smallest set of names that contradict each other.
  std::vector<std::vector<std::string>> contradictions;
};

/// Factorises each group of linked names alone, in name order. Unlisted pairs are 0, and a rho of 1 is valid.
Copula factorise(const std::vector<Link>& links);

}  // namespace tco
