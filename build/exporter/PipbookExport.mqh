// What the exporter does each second, on either platform.
#include "PipbookPictures.mqh"

#define RECENT_SECONDS  3600
#define HISTORY_SECONDS 600
#define LOADING_SECONDS 180
#define MOST_SYMBOLS    200
#define STOPS_PER_FILE  500
#define MOST_BAR_TRIES  5
#define MOST_BARS       5000
#define ENTRY_SECONDS   60
// A stop that trails every quote would otherwise make thousands of pictures.
#define STOP_PICTURE_SECONDS 15
#define MOST_STOP_PICTURES   20

// A ticket of 0 marks a place that is free again.
struct Watch
{
   long     ticket;
   string   side;
   string   symbol;
   double   lots;
   double   stop;
   datetime since;
   double   picturedStop;
   datetime picturedAt;
   int      stopPictures;
};

datetime lastExport = 0;
datetime connectedAt = 0;
datetime historyCountedAt = 0;
datetime historyWrittenAt = 0;
int      historyWritten = -1;
Watch    watches[];
string   stopRows[];
string   stopsFile = "";
int      stopsSaved = 0;
string   question = "";
int      barTries = 0;

void WriteAccount(datetime now)
{
   Row("account" + Int(AccountInfoInteger(ACCOUNT_LOGIN)) + Txt(AccountInfoString(ACCOUNT_SERVER))
       + Txt(AccountInfoString(ACCOUNT_COMPANY)) + Txt(AccountInfoString(ACCOUNT_CURRENCY))
       + Txt(IsNetting() ? "netting" : "hedging")
       + Num(AccountInfoDouble(ACCOUNT_BALANCE)) + Num(AccountInfoDouble(ACCOUNT_EQUITY)) + When(now)
       + (KnowsClock() ? Int((long)MathRound(((long)now - (long)lastExport) / 900.0) * 15) : Txt(""))
       + Txt(TerminalInfoString(TERMINAL_DATA_PATH)) + Num(AccountInfoDouble(ACCOUNT_MARGIN_FREE))
       + Int(TerminalInfoInteger(TERMINAL_MAXBARS))
       + Txt(AccountInfoInteger(ACCOUNT_TRADE_MODE) == ACCOUNT_TRADE_MODE_REAL ? "real" : "demo"));
   for(int i = 0; i < ArraySize(holdings); i++)
      Row("position" + Int(holdings[i].ticket) + Txt(holdings[i].symbol) + Txt(holdings[i].side)
          + Num(holdings[i].lots) + When(holdings[i].openTime) + Num(holdings[i].openPrice)
          + Num(holdings[i].stop) + Num(holdings[i].target) + Num(holdings[i].price)
          + Num(holdings[i].floating) + Txt(holdings[i].comment) + Int(holdings[i].magic));
}

void WriteSymbol(string symbol)
{
   Row("symbol" + Txt(symbol) + Int(SymbolInfoInteger(symbol, SYMBOL_DIGITS))
       + Num(SymbolInfoDouble(symbol, SYMBOL_POINT)) + Num(SymbolInfoDouble(symbol, SYMBOL_TRADE_TICK_SIZE))
       + Num(SymbolInfoDouble(symbol, SYMBOL_TRADE_TICK_VALUE))
       + Num(SymbolInfoDouble(symbol, SYMBOL_TRADE_CONTRACT_SIZE))
       + Txt(SymbolInfoString(symbol, SYMBOL_CURRENCY_PROFIT))
       + Num(SymbolInfoDouble(symbol, SYMBOL_VOLUME_MIN)) + Num(SymbolInfoDouble(symbol, SYMBOL_VOLUME_MAX))
       + Num(SymbolInfoDouble(symbol, SYMBOL_VOLUME_STEP))
       + Num(SymbolInfoDouble(symbol, SYMBOL_BID)) + Num(SymbolInfoDouble(symbol, SYMBOL_ASK))
       + Txt(CalcMode(symbol)) + Num(LotMargin(symbol)));
}

void WriteLive(datetime now)
{
   if(!BeginFile(lastExport)) return;
   WriteAccount(now);
   for(int i = 0; i < ArraySize(holdings); i++) WriteSymbol(holdings[i].symbol);
   for(int i = 0; i < SymbolsTotal(true) && i < MOST_SYMBOLS; i++) WriteSymbol(SymbolName(i, true));
   if(!WriteRecent(now - RECENT_SECONDS, now)) writeFailed = true;
   EndFile("live.tsv");
}

// A few new deals can wait, since live.tsv has them. Many at once are a history that has just loaded, and any that
// come soon after connecting may be older than live.tsv reaches.
void WriteHistoryIfDue(datetime now)
{
   if(lastExport - historyCountedAt < 10) return;
   historyCountedAt = lastExport;
   int total = SelectHistory(now);
   if(total < 0 || total == historyWritten) return;
   bool canWait = MathAbs(total - historyWritten) < 20 && lastExport - connectedAt > LOADING_SECONDS;
   if(canWait && lastExport - historyWrittenAt < HISTORY_SECONDS) return;
   if(!BeginFile(lastExport)) return;
   WriteAccount(now);
   WriteSelected(total);
   if(!EndFile("history.tsv")) return;
   historyWritten = total;
   historyWrittenAt = lastExport;
}

bool IsWatchOf(int at, int index)
{
   return watches[at].ticket == holdings[index].ticket && watches[at].side == holdings[index].side;
}

void PictureOf(int at, string moment, datetime now)
{
   TakePicture(watches[at].symbol, watches[at].ticket, watches[at].side, moment, now);
}

void NoteStop(int at, double stop, datetime now)
{
   watches[at].stop = stop;
   int row = ArraySize(stopRows);
   ArrayResize(stopRows, row + 1);
   stopRows[row] = "stop" + Int(watches[at].ticket) + Txt(watches[at].side) + When(now) + Num(stop)
                   + When(watches[at].since);
}

int BeginWatch(int index, datetime now)
{
   int at = 0;
   while(at < ArraySize(watches) && watches[at].ticket != 0) at++;
   if(at == ArraySize(watches)) ArrayResize(watches, at + 1);
   watches[at].ticket = holdings[index].ticket;
   watches[at].side = holdings[index].side;
   watches[at].symbol = holdings[index].symbol;
   watches[at].lots = holdings[index].lots;
   watches[at].since = now;
   watches[at].picturedStop = holdings[index].stop;
   watches[at].picturedAt = 0;
   watches[at].stopPictures = 0;
   NoteStop(at, holdings[index].stop, now);
   // What a partial close leaves on MT4 has a new ticket, but is no new entry.
   bool isRemainder = StringFind(holdings[index].comment, "from #") >= 0;
   if(!isRemainder && (long)now - (long)holdings[index].openTime <= ENTRY_SECONDS) PictureOf(at, "entry", now);
   return at;
}

void WatchHolding(int index, datetime now)
{
   int at = 0;
   while(at < ArraySize(watches) && !IsWatchOf(at, index)) at++;
   if(at == ArraySize(watches)) at = BeginWatch(index, now);
   if(watches[at].stop != holdings[index].stop) NoteStop(at, holdings[index].stop, now);
   if(holdings[index].lots < watches[at].lots) PictureOf(at, "exit", now);
   watches[at].lots = holdings[index].lots;

   if(watches[at].picturedStop == watches[at].stop || watches[at].stopPictures >= MOST_STOP_PICTURES) return;
   if((long)now - (long)watches[at].picturedAt < STOP_PICTURE_SECONDS) return;
   watches[at].picturedStop = watches[at].stop;
   watches[at].picturedAt = now;
   watches[at].stopPictures++;
   PictureOf(at, "stop", now);
}

bool IsHeld(int at)
{
   for(int i = 0; i < ArraySize(holdings); i++)
      if(IsWatchOf(at, i)) return true;
   return false;
}

// Moves are kept in files of their own, so that none is missed while Pipbook is closed.
void WriteStops(datetime now)
{
   for(int i = 0; i < ArraySize(watches); i++)
   {
      if(watches[i].ticket == 0 || IsHeld(i)) continue;
      PictureOf(i, "exit", now);
      watches[i].ticket = 0;
   }
   for(int i = 0; i < ArraySize(holdings); i++) WatchHolding(i, now);

   if(stopsSaved == ArraySize(stopRows) || !BeginFile(lastExport)) return;
   if(stopsSaved == 0) stopsFile = "stops-" + IntegerToString((long)lastExport) + ".tsv";
   for(int i = 0; i < ArraySize(stopRows); i++) Row(stopRows[i]);
   if(!EndFile(stopsFile)) return;
   if(ArraySize(stopRows) >= STOPS_PER_FILE) ArrayResize(stopRows, 0);
   stopsSaved = ArraySize(stopRows);
}

// Pipbook asks for one span of one symbol at a time. The bars are M1 unless it names H1 or D1.
void WriteAskedBars()
{
   if(!FileIsExist(folder + "ask.txt", FILE_COMMON)) return;
   int file = FileOpen(folder + "ask.txt", FILE_READ | FILE_SHARE_READ | FILE_SHARE_WRITE | TEXT_FILE, 0, CP_UTF8);
   if(file == INVALID_HANDLE) return;
   string asked = FileReadString(file);
   FileClose(file);
   if(asked != question)
   {
      question = asked;
      barTries = 0;
   }
   string cells[];
   if(barTries >= MOST_BAR_TRIES || StringSplit(asked, '\t', cells) < 4) return;

   datetime from = StringToTime(cells[2]);
   datetime until = StringToTime(cells[3]);
   ENUM_TIMEFRAMES period = PERIOD_M1;
   if(ArraySize(cells) > 4 && cells[4] == "H1") period = PERIOD_H1;
   if(ArraySize(cells) > 4 && cells[4] == "D1") period = PERIOD_D1;
   if(((long)until - (long)from) / PeriodSeconds(period) > MOST_BARS) return;
   barCount = 0;
   string outcome = ReadBars(cells[1], period, from, until);
   // A longer download is answered as such, so that Pipbook asks for other days meanwhile.
   barTries++;
   if(outcome == "loading" && barTries < MOST_BAR_TRIES) return;

   barTries = 0;
   if(!BeginFile(lastExport)) return;
   Row("answer" + Txt(cells[0]) + Num(SymbolInfoDouble(cells[1], SYMBOL_POINT)) + Txt(outcome));
   for(int i = 0; i < barCount; i++)
      Row("bar" + When(bars[i].time) + Num(bars[i].open) + Num(bars[i].high) + Num(bars[i].low)
          + Num(bars[i].close) + Int(bars[i].spread));
   if(EndFile("bars.tsv")) barTries = MOST_BAR_TRIES;
}

void Export()
{
   // Offline, the terminal's figures are old, and must not pass for new.
   if(TerminalInfoInteger(TERMINAL_CONNECTED) == 0 || AccountInfoString(ACCOUNT_CURRENCY) == "") return;
   datetime utc = TimeGMT();
   if(utc == lastExport) return;
   // After a gap, a stop may have moved unseen.
   if(utc - lastExport > 60)
   {
      connectedAt = utc;
      ArrayResize(watches, 0);
   }
   if(folder != AccountFolder() || utc < lastExport)
   {
      folder = AccountFolder();
      connectedAt = utc;
      historyCountedAt = 0;
      historyWrittenAt = 0;
      historyWritten = -1;
      stopsSaved = 0;
      ForgetClock();
      ForgetCalendar();
      DropPictures();
      ArrayResize(stopRows, 0);
      ArrayResize(watches, 0);
   }
   lastExport = utc;

   datetime now = ServerTime(utc);
   ReadHoldings();
   WriteLive(now);
   MovePictures();
   WriteStops(now);
   WriteHistoryIfDue(now);
   WriteAskedBars();
   WriteCalendarIfDue(utc);
}
