#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <thread>

#include "support/helpers.hpp"
#include "system/download.hpp"

namespace tco::testing {
namespace {

/// Answers on loopback with the given replies in turn, and then with the last. An empty reply says nothing.
class LoopbackServer {
 public:
  explicit LoopbackServer(std::vector<std::string> replies)
      : replies_(std::move(replies)), listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in place{};
    place.sin_family = AF_INET;
    place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof place;
    auto* generic = reinterpret_cast<sockaddr*>(&place);
    if (bind(listener_, generic, size) != 0 || listen(listener_, 8) != 0 ||
        getsockname(listener_, generic, &size) != 0) {
      throw std::runtime_error("cannot listen on loopback");
    }
    address = fmt::format("http://127.0.0.1:{}/feed", ntohs(place.sin_port));
    thread_ = std::thread([this] { serve(); });
  }
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }

  std::string address;
  std::atomic<std::size_t> requests = 0;

 private:
  void serve() {
    for (int client = 0; (client = accept(listener_, nullptr, nullptr)) >= 0; close(client)) {
      std::array<char, 4096> request{};
      recv(client, request.data(), request.size(), 0);
      const std::string& reply = replies_[std::min(requests++, replies_.size() - 1)];
      send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
      if (reply.empty()) recv(client, request.data(), request.size(), 0);
    }
  }

  std::vector<std::string> replies_;
  int listener_;
  std::thread thread_;
};

std::string http_reply(const std::string& body, int status = 200, std::size_t missing_bytes = 0) {
  return fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}", status,
                     body.size() + missing_bytes, body);
}

std::string outcome_of(const LoopbackServer& server, std::chrono::milliseconds timeout = std::chrono::seconds(30)) {
  try {
    return download(server.address,
                    {.timeout = timeout, .most_bytes = 1000, .first_pause = std::chrono::milliseconds(1)});
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("a download is tried again only when that may help") {
  const LoopbackServer flaky({http_reply("", 503), http_reply("half", 200, 9), http_reply("whole")});
  CHECK(outcome_of(flaky) == "whole");
  const LoopbackServer missing({http_reply("", 404)});
  CHECK(outcome_of(missing) == containing("status 404"));
  CHECK(missing.requests == 1);
  CHECK(outcome_of(LoopbackServer({http_reply("", 500)})) == containing("in 3 attempts"));
  CHECK(outcome_of(LoopbackServer({http_reply(std::string(2000, 'x'))})) == containing("over the limit"));
  CHECK(outcome_of(LoopbackServer({""}), std::chrono::milliseconds(50)) == containing("timeout"));
}

TEST_CASE("a download waits as long as the server asks, or says how long that is") {
  const auto busy_for = [](const char* seconds) {
    return fmt::format("HTTP/1.1 429 X\r\nRetry-After: {}\r\nContent-Length: 0\r\n\r\n", seconds);
  };
  const auto start = std::chrono::steady_clock::now();
  CHECK(outcome_of(LoopbackServer({busy_for("1"), http_reply("whole")})) == "whole");
  CHECK(std::chrono::steady_clock::now() - start >= std::chrono::seconds(1));
  const LoopbackServer busy({busy_for("3600")});
  CHECK(outcome_of(busy) == containing("asks to wait 3600 s"));
  CHECK(busy.requests == 1);
}

TEST_CASE("one failing feed stops no other, and leaves what was there") {
  TemporaryFolder folder;
  const LoopbackServer bank({http_reply("Date,USD\n2026-11-30,1.25\n"), http_reply("<html>Sign in</html>")});
  const LoopbackServer cut_off({http_reply(R"({"data": [{"id": "a/m", "pricing": {"prompt": "0.000001"}}, {"id")")});
  const Transcript first =
      tco_command({"prices", "update", "openrouter=" + cut_off.address, "ecb=" + bank.address, "--out", folder / "p"});
  CHECK(first.status == 3);
  CHECK(first.err == containing("openrouter was not updated"));
  CHECK(first.out == containing("ecb: 1 price added"));
  CHECK(tco_command({"prices", "update", "ecb=" + bank.address, "--out", folder / "p"}).err ==
        containing("a web page"));
  CHECK(snapshot_files(disk(), folder / "p").size() == 1);
  CHECK(PriceBook(disk(), {folder / "p"}).at("ecb/usd", {2026, 12, 1}).value == 1.25);
}

}  // namespace tco::testing
