#include "importers/benchmarks/benchmark_file.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

void add_text(Node& record, std::string_view key, std::string_view text, const Position& where) {
  record.members.push_back({lower(trim(key)), where, scalar_at(where, trim(text))});
}

std::vector<NodePtr> csv_records(const Source& source) {
  LineReader lines(source);
  CsvReader table(
      lines, [](const CsvReader& row) { return row.column({"avg_ts"}).has_value(); }, msg::llama_bench_columns());
  std::vector<NodePtr> records;
  while (table.next()) {
    Node record{.kind = Node::Kind::map, .where = table.where()};
    for (std::size_t i = 0; i < table.titles().size(); ++i)
      add_text(record, table.titles()[i], table.cell(i), table.where(i));
    records.push_back(share(std::move(record)));
  }
  return records;
}

/// Gathers records from the lines of a log.
class LogReader {
 public:
  void read(std::string_view line, const Position& where) {
    if (line.starts_with('|')) return read_table_row(line, where);
    if (line.starts_with("{\""))
      return records_.push_back(
          *parse_json(std::make_shared<SourceText>(SourceText{where.source->name, std::string(line), where.line()})));
    if (const auto at = line.find(" model='"); at != std::string_view::npos) model_ = split(line.substr(at), '\'')[1];
    if (line.find("Serving Benchmark Result") != std::string_view::npos) {
      add_text(records_.emplace_back(Node{.kind = Node::Kind::map, .where = where}), "model_id", model_, where);
      is_in_summary_ = true;
    } else if (line.starts_with("=====")) {
      is_in_summary_ = false;
    } else if (const auto colon = line.find(':'); is_in_summary_ && colon != std::string_view::npos) {
      add_text(records_.back(), line.substr(0, colon), line.substr(colon + 1), where);
    }
  }

  [[nodiscard]] std::vector<NodePtr> records() const { return map_each(records_, share); }

 private:
  void read_table_row(std::string_view line, const Position& where) {
    if (line.find_first_not_of("|-: ") == std::string_view::npos) return;
    auto cells = split(line.substr(1), '|');
    if (line.find("t/s") != std::string_view::npos) {
      titles_ = std::move(cells);
    } else if (!titles_.empty()) {
      Node& record = records_.emplace_back(Node{.kind = Node::Kind::map, .where = where});
      for (std::size_t i = 0; i < std::min(cells.size(), titles_.size()); ++i)
        add_text(record, titles_[i], cells[i], where);
    }
  }

  std::vector<Node> records_;
  std::vector<std::string> titles_;
  std::string model_;
  bool is_in_summary_ = false;
};

/// Where a JSON document that is laid out over several lines starts, after any log lines.
std::size_t start_of_document(const std::string& text) {
  for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1) {
    const std::string_view line = trim(std::string_view(text).substr(at, text.find('\n', at) - at));
    if (line == "[" || line == "{" || line.starts_with("[{") || line.starts_with("[ {")) return at;
  }
  return std::string::npos;
}

}  // namespace

std::vector<NodePtr> benchmark_records(const Source& source) {
  constexpr std::size_t kMostLines = 100'000;
  const std::string& text = source->text;
  if (const std::size_t start = start_of_document(text); start != std::string::npos) {
    const NodePtr root = parse_json(
        std::make_shared<SourceText>(SourceText{source->name, text.substr(start), Position{source, start}.line()}));
    return root->is_list() ? root->items : std::vector{root};
  }
  if (lower(text).find("avg_ts") != std::string::npos && text.find("\"avg_ts\":") == std::string::npos)
    return csv_records(source);
  LogReader log;
  LineReader lines(source);
  while (const auto line = lines.next()) {
    const Position where{lines.excerpt(*line, lines.line_number()), 0};
    if (lines.line_number() > kMostLines) throw InputError(where, msg::benchmark_too_long());
    log.read(trim(*line), where);
  }
  return log.records();
}

}  // namespace tco
