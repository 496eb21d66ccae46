#include "random/copula.hpp"

#include <Eigen/Core>
#include <cmath>
#include <optional>
#include <set>

namespace tco {
namespace {

using Names = std::vector<std::string>;
using Neighbours = std::map<std::string, std::map<std::string, double>>;

std::vector<Names> linked_groups(const Neighbours& neighbours) {
  std::vector<Names> groups;
  std::set<std::string> seen;
  for (const auto& start : neighbours) {
    std::set<std::string> group;
    for (Names waiting = {start.first}; !waiting.empty();) {
      const std::string name = waiting.back();
      waiting.pop_back();
      if (!seen.insert(name).second) continue;
      group.insert(name);
      for (const auto& other : neighbours.at(name)) waiting.push_back(other.first);
    }
    if (!group.empty()) groups.emplace_back(group.begin(), group.end());
  }
  return groups;
}

Eigen::MatrixXd correlation_matrix(const Names& names, const Neighbours& neighbours) {
  const auto size = static_cast<Eigen::Index>(names.size());
  Eigen::MatrixXd matrix = Eigen::MatrixXd::Identity(size, size);
  for (Eigen::Index i = 0; i < size; ++i) {
    const auto& row = neighbours.at(names[static_cast<std::size_t>(i)]);
    for (Eigen::Index j = 0; j < i; ++j) {
      const auto found = row.find(names[static_cast<std::size_t>(j)]);
      if (found != row.end()) matrix(i, j) = found->second;
    }
  }
  return matrix;
}

/// Cholesky's factor of the lower triangle, or nothing if the matrix is not positive semidefinite. Eigen's own LLT
/// refuses a singular matrix, and its LDLT reorders the rows.
std::optional<Eigen::MatrixXd> lower_factor(const Eigen::MatrixXd& matrix) {
  constexpr double kNoVariance = 1e-10;
  const Eigen::Index size = matrix.rows();
  Eigen::MatrixXd factor = Eigen::MatrixXd::Zero(size, size);
  for (Eigen::Index j = 0; j < size; ++j) {
    const Eigen::VectorXd rest =
        matrix.col(j).tail(size - j) - factor.bottomLeftCorner(size - j, j) * factor.row(j).head(j).transpose();
    if (rest(0) > kNoVariance) {
      factor.col(j).tail(size - j) = rest / std::sqrt(rest(0));
    } else if (rest(0) < -kNoVariance || rest.cwiseAbs().maxCoeff() > std::sqrt(kNoVariance)) {
      return std::nullopt;
    }
  }
  return factor;
}

Names smallest_contradiction(Names names, const Neighbours& neighbours) {
  for (std::size_t i = names.size(); i-- > 0;) {
    Names fewer = names;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (!lower_factor(correlation_matrix(fewer, neighbours))) names = fewer;
  }
  return names;
}

}  // namespace

Copula factorise(const std::vector<Link>& links) {
  Neighbours neighbours;
  for (const auto& link : links) neighbours[link.a][link.b] = neighbours[link.b][link.a] = link.rho;
  Copula copula;
  for (const Names& names : linked_groups(neighbours)) {
    const auto factor = lower_factor(correlation_matrix(names, neighbours));
    if (!factor) {
      copula.contradictions.push_back(smallest_contradiction(names, neighbours));
      continue;
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        const double weight = (*factor)(static_cast<Eigen::Index>(i), static_cast<Eigen::Index>(j));
        if (weight != 0) copula.blends[names[i]][names[j]] = weight;
      }
    }
  }
  return copula;
}

}  // namespace tco
