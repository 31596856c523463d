// MQL4's orders.
#include "mql.h"

enum { OP_BUY, OP_SELL };
enum { SELECT_BY_POS };
enum { MODE_TRADES, MODE_HISTORY };

DOUBLE(MODE_PROFITCALCMODE) DOUBLE(MODE_MARGINREQUIRED)
double MarketInfo(string symbol, DoubleProperty p) { return SymbolInfoDouble(symbol, p); }

// A download is signalled once, and no call waits for it.
enum { ERR_HISTORY_WILL_UPDATED = 4066 };
int CopyRates(string symbol, ENUM_TIMEFRAMES period, datetime from, datetime to, Array<MqlRates> &rates) {
  symbol = terminal::nameOf(symbol, period);
  if (!terminal::downloads.count(symbol)) terminal::lastError = ERR_HISTORY_WILL_UPDATED;
  return terminal::copy(symbol, from, to, rates);
}

namespace terminal { Thing *order; }
int OrdersTotal() { return terminal::lists["open"].size(); }
int OrdersHistoryTotal() { return terminal::lists["closed"].size(); }
bool OrderSelect(int index, int, int pool) {
  terminal::order = &terminal::lists[pool == MODE_TRADES ? "open" : "closed"].at(index);
  return true;
}

#define ORDER(type, read, name) type Order##name() { return terminal::read(*terminal::order, #name); }
ORDER(int, whole, Ticket) ORDER(int, whole, Type) ORDER(datetime, whole, OpenTime) ORDER(datetime, whole, CloseTime)
ORDER(string, text, Symbol) ORDER(string, text, Comment) ORDER(double, number, Lots) ORDER(double, number, OpenPrice)
ORDER(double, number, ClosePrice) ORDER(double, number, StopLoss) ORDER(double, number, TakeProfit)
ORDER(double, number, Profit) ORDER(double, number, Commission) ORDER(double, number, Swap) ORDER(int, whole, MagicNumber)
