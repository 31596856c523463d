// Pictures of the trader's own chart. None is taken unless Pipbook has put CONSENT_FILE in the account's folder.
#define CONSENT_FILE    "pictures.txt"
#define PICTURE_WIDTH   1280
#define PICTURE_HEIGHT  720
#define PICTURE_SECONDS 20

struct Picture
{
   string   name;
   datetime takenAt;
};

// The terminal saves a picture in its own Files folder, and may take a moment over it.
Picture unmoved[];

// Of the symbol's open charts, the one with the most drawings. 0 if there is none.
long ChartOf(string symbol)
{
   long found = 0;
   int  most = -1;
   for(long chart = ChartFirst(); chart > 0; chart = ChartNext(chart))
   {
      if(ChartSymbol(chart) != symbol || ObjectsTotal(chart, -1, -1) <= most) continue;
      found = chart;
      most = ObjectsTotal(chart, -1, -1);
   }
   return found;
}

// The name says all that Pipbook needs, within the 63 characters that the terminal allows.
void TakePicture(string symbol, long ticket, string side, string moment, datetime now)
{
   if(!FileIsExist(folder + CONSENT_FILE, FILE_COMMON)) return;
   long chart = ChartOf(symbol);
   string name = "chart-" + IntegerToString(ticket) + "-" + side + "-" + moment + "-" + IntegerToString((long)now) + ".png";
   if(chart == 0 || !ChartScreenShot(chart, name, PICTURE_WIDTH, PICTURE_HEIGHT, ALIGN_RIGHT)) return;
   int at = ArraySize(unmoved);
   ArrayResize(unmoved, at + 1);
   unmoved[at].name = name;
   unmoved[at].takenAt = TimeGMT();
}

void MovePictures()
{
   int kept = 0;
   for(int i = 0; i < ArraySize(unmoved); i++)
   {
      string name = unmoved[i].name;
      if(FileMove(name, 0, folder + name, FILE_COMMON | FILE_REWRITE)) continue;
      if(TimeGMT() - unmoved[i].takenAt > PICTURE_SECONDS)
      {
         FileDelete(name, 0);
         continue;
      }
      unmoved[kept].name = name;
      unmoved[kept].takenAt = unmoved[i].takenAt;
      kept++;
   }
   ArrayResize(unmoved, kept);
}

// They are of an account that the terminal has left.
void DropPictures()
{
   for(int i = 0; i < ArraySize(unmoved); i++) FileDelete(unmoved[i].name, 0);
   ArrayResize(unmoved, 0);
}
