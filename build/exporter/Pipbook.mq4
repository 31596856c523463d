// Tells Pipbook of this account, through files in the terminal's common folder. It only reads the account.
#property description "Writes this account's history and open positions to files for Pipbook. It never trades."
#property version "2.00"
#property strict

#define PLATFORM "mt4"
#define DRAFT_FILE "writing.tmp"
#include "PipbookFiles.mqh"

datetime lastQuote = 0;
long     serverAhead = 0;
bool     clockMeasured = false;

// TimeCurrent() stands still while the market is shut, so it is believed only while quotes flow.
datetime ServerTime(datetime utc)
{
   datetime quote = TimeCurrent();
   if(quote > lastQuote && quote - lastQuote <= 60)
   {
      serverAhead = (long)quote - (long)utc;
      clockMeasured = true;
   }
   lastQuote = quote;
   return clockMeasured ? (datetime)((long)utc + serverAhead) : quote;
}

// Variables outlive a change of account, and the next broker's clock may differ.
void ForgetClock()
{
   lastQuote = 0;
   clockMeasured = false;
}

bool KnowsClock() { return clockMeasured; }
bool IsNetting() { return false; }

string CalcMode(string symbol)
{
   int mode = (int)MarketInfo(symbol, MODE_PROFITCALCMODE);
   if(mode == 0) return "forex";
   if(mode == 1) return "cfd";
   if(mode == 2) return "futures";
   return "other";
}

double LotMargin(string symbol) { return MarketInfo(symbol, MODE_MARGINREQUIRED); }

void ReadHoldings()
{
   ArrayResize(holdings, 0);
   for(int i = 0; i < OrdersTotal(); i++)
   {
      if(!OrderSelect(i, SELECT_BY_POS, MODE_TRADES) || OrderType() > OP_SELL) continue;
      int at = ArraySize(holdings);
      ArrayResize(holdings, at + 1);
      holdings[at].ticket = OrderTicket();
      holdings[at].symbol = OrderSymbol();
      holdings[at].side = OrderType() == OP_BUY ? "buy" : "sell";
      holdings[at].lots = OrderLots();
      holdings[at].openTime = OrderOpenTime();
      holdings[at].openPrice = OrderOpenPrice();
      holdings[at].stop = OrderStopLoss();
      holdings[at].target = OrderTakeProfit();
      holdings[at].price = OrderClosePrice();
      // MT4 takes the commission from the balance only when the ticket closes.
      holdings[at].floating = OrderProfit() + OrderSwap() + OrderCommission();
      holdings[at].comment = OrderComment();
      holdings[at].magic = OrderMagicNumber();
   }
}

void WriteClosedSince(datetime from, int total)
{
   for(int i = 0; i < total; i++)
   {
      if(!OrderSelect(i, SELECT_BY_POS, MODE_HISTORY)) continue;
      if(OrderCloseTime() < from && OrderOpenTime() < from) continue;
      Row("order" + Int(OrderTicket()) + Int(OrderType()) + Txt(OrderSymbol()) + Num(OrderLots())
          + When(OrderOpenTime()) + Num(OrderOpenPrice()) + Num(OrderStopLoss()) + Num(OrderTakeProfit())
          + When(OrderCloseTime()) + Num(OrderClosePrice())
          + Num(OrderProfit()) + Num(OrderCommission()) + Num(OrderSwap()) + Txt(OrderComment())
          + Int(OrderMagicNumber()));
   }
}

// The history holds only the period that is chosen on the Account History tab.
int SelectHistory(datetime now) { return OrdersHistoryTotal(); }
void WriteSelected(int total) { WriteClosedSince(0, total); }

bool WriteRecent(datetime from, datetime now)
{
   WriteClosedSince(from, OrdersHistoryTotal());
   return true;
}

// MT4 signals a download only once, so the bars must also reach the end of the span, or the symbol's last quote.
string ReadBars(string symbol, ENUM_TIMEFRAMES period, datetime from, datetime until)
{
   ResetLastError();
   int count = CopyRates(symbol, period, from, until, bars);
   if(GetLastError() == ERR_HISTORY_WILL_UPDATED) return "loading";
   datetime lastEnd = (datetime)(SeriesInfoInteger(symbol, period, SERIES_LASTBAR_DATE) + PeriodSeconds(period));
   datetime quote = (datetime)SymbolInfoInteger(symbol, SYMBOL_TIME);
   if(lastEnd < until && (quote == 0 || lastEnd < quote)) return "loading";
   if(period == PERIOD_M1 && IsBeyondMaxBars(symbol, from)) return "beyond";
   barCount = count;
   return "whole";
}

// MT4 has no calendar.
void ForgetCalendar() {}
void WriteCalendarIfDue(datetime utc) {}

#include "PipbookExport.mqh"
#include "PipbookExpert.mqh"
