// Reading an MT5 account, for both the Expert Advisor and the service.
#define PLATFORM "mt5"
#include "PipbookFiles.mqh"

datetime ServerTime(datetime utc) { return TimeTradeServer(); }
bool KnowsClock() { return true; }
void ForgetClock() {}
bool IsNetting() { return AccountInfoInteger(ACCOUNT_MARGIN_MODE) != ACCOUNT_MARGIN_MODE_RETAIL_HEDGING; }

string CalcMode(string symbol)
{
   long mode = SymbolInfoInteger(symbol, SYMBOL_TRADE_CALC_MODE);
   if(mode == SYMBOL_CALC_MODE_FOREX || mode == SYMBOL_CALC_MODE_FOREX_NO_LEVERAGE) return "forex";
   if(mode == SYMBOL_CALC_MODE_CFD || mode == SYMBOL_CALC_MODE_CFDINDEX || mode == SYMBOL_CALC_MODE_CFDLEVERAGE
      || mode == SYMBOL_CALC_MODE_EXCH_STOCKS) return "cfd";
   if(mode == SYMBOL_CALC_MODE_FUTURES || mode == SYMBOL_CALC_MODE_EXCH_FUTURES) return "futures";
   return "other";
}

// The dearer of buying and selling, or 0 where the terminal cannot say. OrderCalcMargin places no order.
double LotMargin(string symbol)
{
   double buying = 0;
   double selling = 0;
   if(!OrderCalcMargin(ORDER_TYPE_BUY, symbol, 1, SymbolInfoDouble(symbol, SYMBOL_ASK), buying)) buying = 0;
   if(!OrderCalcMargin(ORDER_TYPE_SELL, symbol, 1, SymbolInfoDouble(symbol, SYMBOL_BID), selling)) selling = 0;
   return buying > selling ? buying : selling;
}

void ReadHoldings()
{
   ArrayResize(holdings, 0);
   for(int i = 0; i < PositionsTotal(); i++)
   {
      if(PositionGetTicket(i) == 0) continue;
      int at = ArraySize(holdings);
      ArrayResize(holdings, at + 1);
      // A position's ticket can change. Its identifier is what its deals name.
      holdings[at].ticket = PositionGetInteger(POSITION_IDENTIFIER);
      holdings[at].symbol = PositionGetString(POSITION_SYMBOL);
      holdings[at].side = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY ? "buy" : "sell";
      holdings[at].lots = PositionGetDouble(POSITION_VOLUME);
      holdings[at].openTime = (datetime)PositionGetInteger(POSITION_TIME);
      holdings[at].openPrice = PositionGetDouble(POSITION_PRICE_OPEN);
      holdings[at].stop = PositionGetDouble(POSITION_SL);
      holdings[at].target = PositionGetDouble(POSITION_TP);
      holdings[at].price = PositionGetDouble(POSITION_PRICE_CURRENT);
      holdings[at].floating = PositionGetDouble(POSITION_PROFIT) + PositionGetDouble(POSITION_SWAP);
      holdings[at].comment = PositionGetString(POSITION_COMMENT);
      holdings[at].magic = PositionGetInteger(POSITION_MAGIC);
   }
}

void WriteDeal(ulong deal)
{
   if(deal == 0) writeFailed = true;
   Row("deal" + Int((long)deal) + Int(HistoryDealGetInteger(deal, DEAL_POSITION_ID))
       + Int(HistoryDealGetInteger(deal, DEAL_ORDER)) + When((datetime)HistoryDealGetInteger(deal, DEAL_TIME))
       + Txt(EnumToString((ENUM_DEAL_TYPE)HistoryDealGetInteger(deal, DEAL_TYPE)))
       + Txt(EnumToString((ENUM_DEAL_ENTRY)HistoryDealGetInteger(deal, DEAL_ENTRY)))
       + Txt(HistoryDealGetString(deal, DEAL_SYMBOL))
       + Num(HistoryDealGetDouble(deal, DEAL_VOLUME)) + Num(HistoryDealGetDouble(deal, DEAL_PRICE))
       + Num(HistoryDealGetDouble(deal, DEAL_SL)) + Num(HistoryDealGetDouble(deal, DEAL_TP))
       + Num(HistoryDealGetDouble(deal, DEAL_PROFIT)) + Num(HistoryDealGetDouble(deal, DEAL_COMMISSION))
       + Num(HistoryDealGetDouble(deal, DEAL_SWAP)) + Num(HistoryDealGetDouble(deal, DEAL_FEE))
       + Txt(HistoryDealGetString(deal, DEAL_COMMENT)) + Int(HistoryDealGetInteger(deal, DEAL_MAGIC))
       + Txt(EnumToString((ENUM_DEAL_REASON)HistoryDealGetInteger(deal, DEAL_REASON))));
}

// The server's time is an estimate, so a selection reaches a day past it.
int SelectHistory(datetime now) { return HistorySelect(0, now + 86400) ? HistoryDealsTotal() : -1; }

void WriteSelected(int total)
{
   for(int i = 0; i < total; i++) WriteDeal(HistoryDealGetTicket(i));
}

long recent[];

void AddRecent(long position)
{
   int count = ArraySize(recent);
   for(int i = 0; i < count; i++)
      if(recent[i] == position) return;
   ArrayResize(recent, count + 1);
   recent[count] = position;
}

// Every deal of each position that is open or has lately moved, and the latest cash entries.
bool WriteRecent(datetime from, datetime now)
{
   if(!HistorySelect(from, now + 86400)) return false;
   ArrayResize(recent, 0);
   for(int i = 0; i < HistoryDealsTotal(); i++)
   {
      ulong deal = HistoryDealGetTicket(i);
      long position = HistoryDealGetInteger(deal, DEAL_POSITION_ID);
      if(position == 0) WriteDeal(deal);
      else AddRecent(position);
   }
   for(int i = 0; i < ArraySize(holdings); i++) AddRecent(holdings[i].ticket);
   for(int i = 0; i < ArraySize(recent); i++)
      if(HistorySelectByPosition(recent[i])) WriteSelected(HistoryDealsTotal());
   return true;
}

#define SHUT_SECONDS     300
#define DOWNLOAD_SECONDS 600

datetime downloadedAt = 0;

// No stop can move and no order can be filled, so the program can afford to wait.
bool IsQuiet()
{
   return TimeTradeServer() - TimeCurrent() > SHUT_SECONDS || PositionsTotal() + OrdersTotal() == 0;
}

// Only CopyRates fetches older history, and the whole program waits while it does.
void StartDownload(string symbol, datetime from, datetime until)
{
   if(!IsQuiet()) return;
   if(MathAbs((long)TimeGMT() - (long)downloadedAt) < DOWNLOAD_SECONDS) return;
   downloadedAt = TimeGMT();
   MqlRates unused[];
   CopyRates(symbol, PERIOD_M1, from, until, unused);
}

// Copies only what the terminal already holds. Asking after a series sets it loading, and does not wait.
// Longer bars are only context, so nothing is downloaded for them.
string ReadBars(string symbol, ENUM_TIMEFRAMES period, datetime from, datetime until)
{
   if(SeriesInfoInteger(symbol, period, SERIES_SYNCHRONIZED) == 0) return "loading";
   if(period == PERIOD_M1 && IsBeyondMaxBars(symbol, from)) return "beyond";
   datetime first = (datetime)SeriesInfoInteger(symbol, period, SERIES_FIRSTDATE);
   datetime last = (datetime)SeriesInfoInteger(symbol, period, SERIES_LASTBAR_DATE);
   datetime onServer = (datetime)SeriesInfoInteger(symbol, period, SERIES_SERVER_FIRSTDATE);
   if(period == PERIOD_M1 && from < first && onServer < first && onServer <= until)
   {
      StartDownload(symbol, from, until);
      return "loading";
   }
   if(until >= first && from <= last) barCount = CopyRates(symbol, period, from > first ? from : first, until, bars);
   return "whole";
}

#include "PipbookCalendar.mqh"
#include "PipbookExport.mqh"
