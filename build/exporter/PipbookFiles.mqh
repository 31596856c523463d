// Writing Pipbook's files. The format is in docs/exporter.md.
#define FORMAT_VERSION "1"
// What this exporter can do. It rises with additions, which leave the format as it is.
#define EDITION 2
#define TEXT_FILE (FILE_TXT | FILE_ANSI | FILE_COMMON)

string folder = "";
int    output = INVALID_HANDLE;
int    rowCount = 0;
bool   writeFailed = false;

// Each of these gives a cell, with the tab that goes before it.
string Txt(string text)
{
   StringReplace(text, "\t", " ");
   StringReplace(text, "\r", " ");
   StringReplace(text, "\n", " ");
   return "\t" + text;
}
string Int(long value)     { return Txt(IntegerToString(value)); }
string Num(double value)   { return Txt(DoubleToString(value, 8)); }
string When(datetime time) { return Txt(TimeToString(time, TIME_DATE | TIME_SECONDS)); }

void Row(string row)
{
   if(FileWriteString(output, row + "\r\n") == 0) writeFailed = true;
   rowCount++;
}

string AccountFolder()
{
   string server = AccountInfoString(ACCOUNT_SERVER);
   string unsafe = "\\/:*?\"<>|. ";
   for(int i = 0; i < StringLen(unsafe); i++) StringReplace(server, StringSubstr(unsafe, i, 1), "_");
   string name = PLATFORM;
   return "Pipbook\\" + name + "-" + IntegerToString(AccountInfoInteger(ACCOUNT_LOGIN)) + "-" + server + "\\";
}

bool BeginFile(datetime utc)
{
   output = FileOpen(folder + DRAFT_FILE, FILE_WRITE | TEXT_FILE, 0, CP_UTF8);
   if(output == INVALID_HANDLE) return false;
   rowCount = 0;
   writeFailed = false;
   Row("pipbook" + Txt(FORMAT_VERSION) + Txt(PLATFORM) + When(utc) + Int(EDITION));
   return true;
}

// The file takes its name only once it is whole.
bool EndFile(string name)
{
   Row("end" + Int(rowCount));
   FileClose(output);
   // The account can change while a file is being written.
   if(writeFailed || folder != AccountFolder()) return false;
   return FileMove(folder + DRAFT_FILE, FILE_COMMON, folder + name, FILE_COMMON | FILE_REWRITE);
}

// An open position, as each platform's own source reads it.
struct Holding
{
   long     ticket;
   string   symbol;
   string   side;
   double   lots;
   datetime openTime;
   double   openPrice;
   double   stop;
   double   target;
   double   price;
   double   floating;
   string   comment;
   long     magic;
};

Holding holdings[];

// What each platform's ReadBars found.
MqlRates bars[];
int      barCount = 0;

// The terminal gives a program no more bars than its "Max bars in chart".
bool IsBeyondMaxBars(string symbol, datetime from)
{
   return SeriesInfoInteger(symbol, PERIOD_M1, SERIES_BARS_COUNT) >= TerminalInfoInteger(TERMINAL_MAXBARS)
          && (long)from < SeriesInfoInteger(symbol, PERIOD_M1, SERIES_FIRSTDATE);
}
