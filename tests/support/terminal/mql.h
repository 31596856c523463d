// The part of MQL that both exporters use, as its reference describes it. A call that is not here does not compile.
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#ifdef _WIN32
#include <share.h>
// MQL's long has 64 bits, and that of Windows has 32.
#define long long long
#undef LONG_MIN
#define LONG_MIN LLONG_MIN
#define timegm _mkgmtime
#endif

using std::string;
typedef long datetime;
typedef unsigned long ulong;

// As in MQL, an index out of range stops the program.
template <class T> struct Array {
  std::vector<T> items;
  T &operator[](int index) { return items.at(index); }
};
template <class T> int ArraySize(Array<T> &array) { return array.items.size(); }
template <class T> int ArrayResize(Array<T> &array, int size) { array.items.resize(size); return size; }

// What the test has put into the terminal: lists of things, each with its properties by name.
namespace terminal {
typedef std::map<string, string> Thing;
std::map<string, std::vector<Thing>> lists;
string text(const Thing &thing, const string &name) { return thing.count(name) ? thing.at(name) : ""; }
double number(const Thing &thing, const string &name) { return atof(text(thing, name).c_str()); }
long whole(const Thing &thing, const string &name) { return atoll(text(thing, name).c_str()); }
Thing &state() { return lists["state"].at(0); }
Thing symbol(const string &name) {
  for (Thing &one : lists["symbol"]) if (one["name"] == name) return one;
  return {};
}
// Without FILE_COMMON, a name is of the terminal's own Files folder.
std::filesystem::path path(string name, bool isCommon = true) {
  std::replace(name.begin(), name.end(), '\\', '/');
  return std::filesystem::u8path((isCommon ? "./" : "./Own/") + name);
}
}

// A property can be read only by the function of its own type.
struct IntegerProperty { const char *name; };
struct DoubleProperty { const char *name; };
struct StringProperty { const char *name; };
#define INTEGER(name) const IntegerProperty name{#name};
#define DOUBLE(name) const DoubleProperty name{#name};
#define STRING(name) const StringProperty name{#name};

INTEGER(ACCOUNT_LOGIN) DOUBLE(ACCOUNT_BALANCE) DOUBLE(ACCOUNT_EQUITY) DOUBLE(ACCOUNT_MARGIN_FREE)
INTEGER(ACCOUNT_TRADE_MODE)
enum { ACCOUNT_TRADE_MODE_DEMO, ACCOUNT_TRADE_MODE_CONTEST, ACCOUNT_TRADE_MODE_REAL };
STRING(ACCOUNT_SERVER) STRING(ACCOUNT_COMPANY) STRING(ACCOUNT_CURRENCY)
long AccountInfoInteger(IntegerProperty p) { return terminal::whole(terminal::state(), p.name); }
double AccountInfoDouble(DoubleProperty p) { return terminal::number(terminal::state(), p.name); }
string AccountInfoString(StringProperty p) { return terminal::text(terminal::state(), p.name); }

INTEGER(TERMINAL_CONNECTED) STRING(TERMINAL_DATA_PATH)
int TerminalInfoInteger(IntegerProperty p) { return AccountInfoInteger(p); }
string TerminalInfoString(StringProperty p) { return AccountInfoString(p); }

INTEGER(SYMBOL_DIGITS) STRING(SYMBOL_CURRENCY_PROFIT) DOUBLE(SYMBOL_POINT) DOUBLE(SYMBOL_BID) DOUBLE(SYMBOL_ASK)
DOUBLE(SYMBOL_TRADE_TICK_SIZE) DOUBLE(SYMBOL_TRADE_TICK_VALUE) DOUBLE(SYMBOL_TRADE_CONTRACT_SIZE)
DOUBLE(SYMBOL_VOLUME_MIN) DOUBLE(SYMBOL_VOLUME_MAX) DOUBLE(SYMBOL_VOLUME_STEP)
long SymbolInfoInteger(string name, IntegerProperty p) { return terminal::whole(terminal::symbol(name), p.name); }
double SymbolInfoDouble(string name, DoubleProperty p) { return terminal::number(terminal::symbol(name), p.name); }
string SymbolInfoString(string name, StringProperty p) { return terminal::text(terminal::symbol(name), p.name); }
int SymbolsTotal(bool) { return terminal::lists["symbol"].size(); }
string SymbolName(int index, bool) { return terminal::lists["symbol"].at(index)["name"]; }

INTEGER(MQL_TESTER)
int MQLInfoInteger(IntegerProperty p) { return AccountInfoInteger(p); }
void Print(string) {}
#ifdef SERVICE
bool IsStopped();
void Sleep(int milliseconds);
#else
enum { INIT_SUCCEEDED, INIT_FAILED };
bool EventSetTimer(int) { return true; }
void EventKillTimer() {}
#endif
double MathAbs(double value) { return std::fabs(value); }
double MathRound(double value) { return std::round(value); }

int StringLen(string text) { return text.size(); }
string StringSubstr(string text, int start, int length) { return text.substr(start, length); }
int StringFind(string text, string part) { return text.find(part) == string::npos ? -1 : text.find(part); }
string IntegerToString(long value) { return std::to_string(value); }
string DoubleToString(double value, int digits) {
  char text[400];
  snprintf(text, sizeof text, "%.*f", digits, value);
  return text;
}
void StringReplace(string &text, string find, string replacement) {
  for (size_t at = 0; (at = text.find(find, at)) != string::npos; at += replacement.size())
    text.replace(at, find.size(), replacement);
}
int StringSplit(string text, char separator, Array<string> &parts) {
  parts.items = {""};
  for (char one : text) one == separator ? parts.items.push_back("") : parts.items.back().push_back(one);
  return parts.items.size();
}

enum { TIME_DATE = 1, TIME_SECONDS = 4 };
datetime TimeGMT() { return terminal::whole(terminal::state(), "utc"); }
// The time of the last quote.
datetime TimeCurrent() { return terminal::whole(terminal::state(), "quoteTime"); }
string TimeToString(datetime time, int mode) {
  char text[20];
  time_t seconds = time;
  strftime(text, sizeof text, mode & TIME_SECONDS ? "%Y.%m.%d %H:%M:%S" : "%Y.%m.%d", gmtime(&seconds));
  return text;
}
datetime StringToTime(string text) {
  tm t{};
  sscanf(text.c_str(), "%d.%d.%d %d:%d:%d", &t.tm_year, &t.tm_mon, &t.tm_mday, &t.tm_hour, &t.tm_min, &t.tm_sec);
  t.tm_year -= 1900;
  t.tm_mon -= 1;
  return timegm(&t);
}

namespace terminal { int lastError = 0; }
void ResetLastError() { terminal::lastError = 0; }
int GetLastError() { return terminal::lastError; }

enum ENUM_TIMEFRAMES { PERIOD_M1 = 1, PERIOD_H1 = 60, PERIOD_D1 = 1440 };
int PeriodSeconds(ENUM_TIMEFRAMES period) { return period * 60; }
struct MqlRates { datetime time; double open, high, low, close; int spread; };
INTEGER(TERMINAL_MAXBARS) INTEGER(SYMBOL_TIME)
INTEGER(SERIES_BARS_COUNT) INTEGER(SERIES_FIRSTDATE) INTEGER(SERIES_LASTBAR_DATE) INTEGER(SERIES_SERVER_FIRSTDATE)

// A symbol's bars begin to load when they are first wanted, and take `downloadSeconds`. Until then the earlier half is
// there. Those marked `onServer` need a download of their own, which only CopyRates starts.
namespace terminal {
std::map<string, datetime> downloads;
bool hasLoaded(const string &download) {
  return TimeGMT() - downloads.emplace(download, TimeGMT()).first->second >= whole(state(), "downloadSeconds");
}
bool hasOlder(const string &symbol) { return downloads.count("older " + symbol) && hasLoaded("older " + symbol); }
string nameOf(const string &symbol, ENUM_TIMEFRAMES period) { return period == PERIOD_M1 ? symbol : symbol + " " + std::to_string(period); }
std::vector<MqlRates> barsOf(const string &symbol, bool withServers) {
  std::vector<MqlRates> bars;
  for (Thing &bar : lists["bar"])
    if (nameOf(bar["symbol"], (ENUM_TIMEFRAMES)whole(bar, "minutes")) == symbol && (withServers || !whole(bar, "onServer")))
      bars.push_back({whole(bar, "time"), number(bar, "open"), number(bar, "high"), number(bar, "low"),
                      number(bar, "close"), (int)whole(bar, "spread")});
  return bars;
}
std::vector<MqlRates> series(const string &symbol) {
  std::vector<MqlRates> bars = barsOf(symbol, hasOlder(symbol));
  size_t most = whole(state(), "TERMINAL_MAXBARS");
  if (bars.size() > most) bars.erase(bars.begin(), bars.end() - most);
  if (!hasLoaded(symbol)) bars.resize(bars.size() / 2);
  return bars;
}
int copy(const string &symbol, datetime from, datetime to, Array<MqlRates> &rates) {
  rates.items.clear();
  for (MqlRates &bar : series(symbol)) if (bar.time >= from && bar.time <= to) rates.items.push_back(bar);
  return rates.items.empty() ? -1 : rates.items.size();
}
// While the program waits inside a call, it gets no timer event.
datetime busyUntil = 0;
}

long SeriesInfoInteger(string symbol, ENUM_TIMEFRAMES period, IntegerProperty p) {
  symbol = terminal::nameOf(symbol, period);
  string name = p.name;
  if (name == "SERIES_SYNCHRONIZED") return terminal::hasLoaded(symbol);
  auto bars = name == "SERIES_SERVER_FIRSTDATE" ? terminal::barsOf(symbol, true) : terminal::series(symbol);
  if (bars.empty() || name == "SERIES_BARS_COUNT") return bars.size();
  return name == "SERIES_LASTBAR_DATE" ? bars.back().time : bars.front().time;
}

enum { FILE_READ = 1, FILE_WRITE = 2, FILE_TXT = 16, FILE_ANSI = 32, FILE_SHARE_READ = 128, FILE_SHARE_WRITE = 256,
       FILE_REWRITE = 512, FILE_COMMON = 4096, CP_UTF8 = 65001, INVALID_HANDLE = -1 };
namespace terminal { std::map<int, FILE *> files; }
// Anything but UTF-8 text in the common folder would be a file that Pipbook cannot find or read.
int FileOpen(string name, int flags, short, unsigned codePage) {
  int needed = FILE_TXT | FILE_ANSI | FILE_COMMON;
  if ((flags & needed) != needed || codePage != CP_UTF8) return INVALID_HANDLE;
  std::filesystem::path path = terminal::path(name);
  if (flags & FILE_WRITE) std::filesystem::create_directories(path.parent_path());
#ifdef _WIN32
  // Until it is closed, other programs may use the file only as far as the flags share it.
  const int sharing[] = {_SH_DENYRW, _SH_DENYWR, _SH_DENYRD, _SH_DENYNO};
  FILE *file = _wfsopen(path.c_str(), flags & FILE_WRITE ? L"wb" : L"rb", sharing[flags / FILE_SHARE_READ % 4]);
#else
  FILE *file = fopen(path.c_str(), flags & FILE_WRITE ? "wb" : "rb");
#endif
  if (!file) return INVALID_HANDLE;
  terminal::files[fileno(file)] = file;
  return fileno(file);
}
unsigned FileWriteString(int file, string text) {
  if (terminal::whole(terminal::state(), "diskFull")) return 0;
  return fwrite(text.data(), 1, text.size(), terminal::files.at(file));
}
string FileReadString(int file) {
  string line;
  for (int one; (one = fgetc(terminal::files.at(file))) != EOF && one != '\r' && one != '\n';) line += one;
  return line;
}
void FileClose(int file) { fclose(terminal::files.at(file)); terminal::files.erase(file); }
bool FileIsExist(string name, int flags) { return flags & FILE_COMMON && std::filesystem::exists(terminal::path(name)); }
bool FileMove(string from, int fromFlags, string to, int flags) {
  if (!(flags & FILE_COMMON) || !terminal::files.empty()) return false;
  if (!(flags & FILE_REWRITE) && FileIsExist(to, flags)) return false;
  std::error_code failure;
  std::filesystem::rename(terminal::path(from, fromFlags & FILE_COMMON), terminal::path(to), failure);
  return !failure;
}
bool FileDelete(string name, int flags) { return std::filesystem::remove(terminal::path(name, flags & FILE_COMMON)); }

// A chart's id is its place in the list, from 1.
enum { ALIGN_RIGHT };
namespace terminal { Thing &chart(long id) { return lists["chart"].at(id - 1); } }
long ChartNext(long id) { return id < (long)terminal::lists["chart"].size() ? id + 1 : -1; }
long ChartFirst() { return ChartNext(0); }
string ChartSymbol(long id) { return terminal::chart(id)["symbol"]; }
int ObjectsTotal(long id, int, int) { return terminal::whole(terminal::chart(id), "drawings"); }
// The file begins and ends as a PNG does. In between, it says which chart it shows, and when.
bool ChartScreenShot(long id, string name, int, int, int) {
  if (name.size() > 63) return false;
  std::filesystem::create_directories(terminal::path("", false));
  std::ofstream(terminal::path(name, false), std::ios::binary)
      << "\x89PNG\r\n\x1a\n" << "chart " << id << " at " << TimeGMT() << "IEND\xae\x42\x60\x82";
  return true;
}
