// The functions of libfray, and its UTF-8 text.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace FrayEngine
{
    /// <summary>Frees the engine once it is disposed or dropped, and never in the middle of a call.</summary>
    sealed class EngineHandle : SafeHandle
    {
        public EngineHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.fray_close(handle);
            return true;
        }
    }

    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "fray";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern EngineHandle fray_open();
        [DllImport(Library, CallingConvention = C)]
        public static extern void fray_close(IntPtr engine);
        [DllImport(Library, CallingConvention = C)]
        public static extern void fray_allow_files(EngineHandle engine);
        [DllImport(Library, CallingConvention = C)]
        public static extern void fray_cancel(EngineHandle engine);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr fray_call(EngineHandle engine, byte[] request);
        [DllImport(Library, CallingConvention = C)]
        public static extern int fray_last_status(EngineHandle engine);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr fray_last_message(EngineHandle engine);

        public static byte[] Write(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public static string Read(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }
    }
}
