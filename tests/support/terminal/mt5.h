// MQL5's positions and deals.
#include "mql.h"

INTEGER(ACCOUNT_MARGIN_MODE)
enum { ACCOUNT_MARGIN_MODE_RETAIL_HEDGING = 2, POSITION_TYPE_BUY = 0 };
datetime TimeTradeServer() { return terminal::whole(terminal::state(), "serverTime"); }

INTEGER(SERIES_SYNCHRONIZED)
// It waits for bars that have to be downloaded, for up to 30 seconds, and gives those that are there.
int CopyRates(string symbol, ENUM_TIMEFRAMES period, datetime from, datetime to, Array<MqlRates> &rates) {
  using namespace terminal;
  symbol = nameOf(symbol, period);
  auto held = barsOf(symbol, false), all = barsOf(symbol, true);
  bool needsOlder = all.size() > held.size() && (held.empty() || from < held.front().time);
  bool isLoading = !hasLoaded(symbol);
  if (needsOlder && !hasLoaded("older " + symbol)) isLoading = true;
  if (isLoading) busyUntil = TimeGMT() + std::min<long>(30, whole(state(), "downloadSeconds"));
  return copy(symbol, from, to, rates);
}
int OrdersTotal() { return terminal::whole(terminal::state(), "pendingOrders"); }

INTEGER(SYMBOL_TRADE_CALC_MODE)
enum { SYMBOL_CALC_MODE_FOREX, SYMBOL_CALC_MODE_FUTURES, SYMBOL_CALC_MODE_CFD, SYMBOL_CALC_MODE_CFDINDEX,
       SYMBOL_CALC_MODE_CFDLEVERAGE, SYMBOL_CALC_MODE_FOREX_NO_LEVERAGE, SYMBOL_CALC_MODE_EXCH_STOCKS = 32,
       SYMBOL_CALC_MODE_EXCH_FUTURES };
enum ENUM_ORDER_TYPE { ORDER_TYPE_BUY, ORDER_TYPE_SELL };
bool OrderCalcMargin(ENUM_ORDER_TYPE, string symbol, double lots, double price, double &margin) {
  margin = lots * terminal::number(terminal::symbol(symbol), "MODE_MARGINREQUIRED");
  return price > 0 && margin > 0;
}

namespace terminal {
Thing position;
std::vector<Thing *> selected;
std::map<ulong, Thing *> byTicket;
template <class Test> bool select(Test test) {
  selected.clear();
  byTicket.clear();
  for (Thing &deal : lists["deal"])
    if (test(deal)) selected.push_back(byTicket[whole(deal, "ticket")] = &deal);
  return true;
}
}

INTEGER(POSITION_IDENTIFIER) INTEGER(POSITION_TYPE) INTEGER(POSITION_TIME) STRING(POSITION_SYMBOL)
STRING(POSITION_COMMENT) DOUBLE(POSITION_VOLUME) DOUBLE(POSITION_PRICE_OPEN) DOUBLE(POSITION_SL) DOUBLE(POSITION_TP)
DOUBLE(POSITION_PRICE_CURRENT) DOUBLE(POSITION_PROFIT) DOUBLE(POSITION_SWAP) INTEGER(POSITION_MAGIC)
int PositionsTotal() { return terminal::lists["position"].size(); }
// It selects the position too. Its ticket need not be its identifier.
ulong PositionGetTicket(int index) { terminal::position = terminal::lists["position"].at(index); return 7000 + index; }
long PositionGetInteger(IntegerProperty p) { return terminal::whole(terminal::position, p.name); }
double PositionGetDouble(DoubleProperty p) { return terminal::number(terminal::position, p.name); }
string PositionGetString(StringProperty p) { return terminal::text(terminal::position, p.name); }

INTEGER(DEAL_POSITION_ID) INTEGER(DEAL_ORDER) INTEGER(DEAL_TIME) INTEGER(DEAL_TYPE) INTEGER(DEAL_ENTRY)
STRING(DEAL_SYMBOL) STRING(DEAL_COMMENT) DOUBLE(DEAL_VOLUME) DOUBLE(DEAL_PRICE) DOUBLE(DEAL_SL) DOUBLE(DEAL_TP)
DOUBLE(DEAL_PROFIT) DOUBLE(DEAL_COMMISSION) DOUBLE(DEAL_SWAP) DOUBLE(DEAL_FEE) INTEGER(DEAL_MAGIC) INTEGER(DEAL_REASON)
// Each selection replaces the one before.
bool HistorySelect(datetime from, datetime to) {
  return terminal::select([=](auto &deal) {
    datetime time = terminal::whole(deal, "DEAL_TIME");
    return time >= from && time <= to;
  });
}
bool HistorySelectByPosition(long id) {
  return terminal::select([=](auto &deal) { return terminal::whole(deal, "DEAL_POSITION_ID") == id; });
}
int HistoryDealsTotal() { return terminal::selected.size(); }
ulong HistoryDealGetTicket(int index) { return terminal::whole(*terminal::selected.at(index), "ticket"); }
long HistoryDealGetInteger(ulong deal, IntegerProperty p) { return terminal::whole(*terminal::byTicket.at(deal), p.name); }
double HistoryDealGetDouble(ulong deal, DoubleProperty p) { return terminal::number(*terminal::byTicket.at(deal), p.name); }
string HistoryDealGetString(ulong deal, StringProperty p) { return terminal::text(*terminal::byTicket.at(deal), p.name); }

enum ENUM_DEAL_TYPE : int {};
enum ENUM_DEAL_ENTRY : int {};
enum ENUM_DEAL_REASON : int {};
string EnumToString(ENUM_DEAL_REASON reason) {
  return "DEAL_REASON_" + std::vector<string>{"CLIENT", "MOBILE", "WEB", "EXPERT", "SL", "TP", "SO"}.at(reason);
}
string EnumToString(ENUM_DEAL_TYPE type) {
  return std::vector<string>{"DEAL_TYPE_BUY", "DEAL_TYPE_SELL", "DEAL_TYPE_BALANCE", "DEAL_TYPE_CREDIT", "DEAL_DIVIDEND"}.at(type);
}
string EnumToString(ENUM_DEAL_ENTRY entry) {
  return std::vector<string>{"DEAL_ENTRY_IN", "DEAL_ENTRY_OUT", "DEAL_ENTRY_INOUT", "DEAL_ENTRY_OUT_BY"}.at(entry);
}

enum { CALENDAR_TYPE_EVENT, CALENDAR_TYPE_INDICATOR, CALENDAR_TYPE_HOLIDAY };
enum { CALENDAR_IMPORTANCE_NONE, CALENDAR_IMPORTANCE_LOW, CALENDAR_IMPORTANCE_MODERATE, CALENDAR_IMPORTANCE_HIGH };
enum { CALENDAR_TIMEMODE_DATETIME, CALENDAR_TIMEMODE_DATE, CALENDAR_TIMEMODE_NOTIME, CALENDAR_TIMEMODE_TENTATIVE };
enum { CALENDAR_UNIT_NONE, CALENDAR_UNIT_PERCENT };
enum { CALENDAR_MULTIPLIER_NONE, CALENDAR_MULTIPLIER_THOUSANDS, CALENDAR_MULTIPLIER_MILLIONS,
       CALENDAR_MULTIPLIER_BILLIONS, CALENDAR_MULTIPLIER_TRILLIONS };
struct MqlCalendarValue { ulong id, event_id; datetime time; long actual_value, forecast_value, prev_value; };
struct MqlCalendarEvent { ulong country_id; int type, importance, time_mode, unit, multiplier, digits; string name; };
struct MqlCalendarCountry { string currency; };

// A release's place in the list is the id of its value, event and country. Its time is by the server's present offset.
int CalendarValueHistory(Array<MqlCalendarValue> &values, datetime from, datetime to) {
  using namespace terminal;
  values.items.clear();
  if (whole(state(), "calendarTimesOut")) return lastError = 5401, -1;
  for (ulong id = 0; id < lists["release"].size(); id++) {
    Thing &release = lists["release"][id];
    auto figure = [&](string name) { return release.count(name) ? (long)std::llround(number(release, name) * 1e6) : LONG_MIN; };
    datetime time = whole(release, "utc") + TimeTradeServer() - TimeGMT();
    if (time >= from && time <= to) values.items.push_back({id, id, time, figure("actual"), figure("forecast"), figure("previous")});
  }
  return values.items.size();
}
bool CalendarEventById(ulong id, MqlCalendarEvent &event) {
  terminal::Thing &release = terminal::lists["release"].at(id);
  auto part = [&](string name) { return (int)terminal::whole(release, name); };
  event = {id, part("type"), part("importance"), part("timeMode"), part("unit"), part("multiplier"), part("digits"), release["name"]};
  return true;
}
bool CalendarCountryById(long id, MqlCalendarCountry &country) {
  country = {terminal::lists["release"].at(id)["currency"]};
  return true;
}
